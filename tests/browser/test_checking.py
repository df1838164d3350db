"""Checking a solution in the page, and the sandbox that it runs in."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Host
from tests.browser.visitor import link
from tests.support import PROGRAMS, right_program, solved
from tools.bench.faults import FAULTS

FAULT = {fault.name: fault.program for fault in FAULTS}
BOARD = "5 3 0\n"
# On an empty board the first player wins unless it is square.
ANSWER = "'Bhinneka' if n == m else 'Chaneka'"
READ = "n, m, k = map(int, {}.split())\n"
PRINT = f"print({ANSWER})\n"
SOLVE = READ.format("input()") + PRINT

FAST_IO = """import os, sys
from io import BytesIO, IOBase
class Stream(IOBase):
    def __init__(self, file):
        self.fd, self.held = file.fileno(), BytesIO()
    def readline(self):
        return os.read(self.fd, max(os.fstat(self.fd).st_size, 8192)).decode()
    def write(self, text):
        self.held.write(text.encode())
    def flush(self):
        os.write(self.fd, self.held.getvalue())
        self.held = BytesIO()
sys.stdin, sys.stdout = Stream(sys.stdin), Stream(sys.stdout)
"""
IDIOMS = {
    "buffer": "import sys\n" + READ.format("sys.stdin.buffer.read()") + PRINT,
    "open": READ.format("open(0).read()") + f"out = open(1, 'w')\nout.write({ANSWER})",
    "os": "import os\n"
    + READ.format("os.read(0, os.fstat(0).st_size)")
    + f"os.write(1, ({ANSWER}).encode())\nos._exit(0)",
    "FastIO": FAST_IO + READ.format("sys.stdin.readline()") + PRINT,
    "atexit": "import atexit\n"
    + READ.format("input()")
    + f"atexit.register(print, {ANSWER})\nexit()",
    "finalizers": f"""import io, os, sys
class Lines:
    def __del__(self): sys.stdout.write(answer[3:])
class Writer(io.IOBase):
    def flush(self): os.write(1, answer[:3].encode())
writer, lines = Writer(), Lines()
{READ.format("input()")}answer = {ANSWER}""",
    "system": f"""import inspect, pdb, resource, signal, time, xml.dom.minidom
from turtle import right
assert "turtle" in inspect.getsource(__import__("__main__")) and "turtle" in open(__file__).read()
def ring(*_): raise TimeoutError
signal.signal(signal.SIGALRM, ring)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.01)
    while True: pass
except TimeoutError: signal.alarm(100)
assert 0.01 <= resource.getrusage(resource.RUSAGE_SELF).ru_utime <= time.process_time()
for _ in range(70): __builtins__.print("." * 2**20, file=__import__("sys").stderr)
{READ.format("open('/dev/stdin').read()")}open("/dev/stdout", "w").write({ANSWER})""",
    "deep thread": f"""import functools, resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
threading.stack_size(1 << 26)
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def depth(n): return n and depth(n - 1) + 1
def answer_from_deep(n):
    if n: answer_from_deep(n - 1)
    exec({SOLVE!r})
    exit()
if __name__ == "__main__":
    assert depth(50_000) == 50_000
    thread = threading.Thread(target=answer_from_deep, args=[50_000])
    thread.start()
    thread.join()""",
    "recursion that just fits": f"""import sys
def depth(n): return n and depth(n - 1) + 1
assert depth(998) == sys.getrecursionlimit() - 2
sys.setrecursionlimit(2000)
assert depth(1998) == sys.getrecursionlimit() - 2
{SOLVE}""",
    "libraries": (PROGRAMS / "page" / "wide_integers.py").read_text()
    + """from sortedcontainers import SortedList
from atcoder.dsu import DSU
assert SortedList([2, 1])[0] == DSU(3).size(0) == np.random.default_rng(1).integers(1, 2)
assert np.allclose(np.fft.irfft(np.fft.rfft([1, 2])), np.linalg.solve(np.eye(2), [1, 2]))
"""
    + SOLVE,
}
DEEP = "import sys\nsys.setrecursionlimit(10**5)\n"
# Each program, its verdict, and something that its report must say.
ENDINGS = [
    (DEEP + "def search(n): return search(n + 1)\nsearch(0)", "runtime_error", "line 3, in search"),
    ("import os\nfrom colections import deque", "compile_error", "line 2"),
    ("n = 1\n\nprint(n", "compile_error", "line 3"),
    ("import numpy as np\nprint(np.array([200_000])[0] ** 2)", "wrong_answer", "40000000000"),
    ("while True: print('x' * 999)", "output_limit", "xxx"),
    ("import scipy", "platform_limit", "gridproof check castle sol.py"),
    ("import turtle\nturtle.forward(1)", "platform_limit", "turtle.forward is not available"),
    ("import queue\nqueue.Queue().get()", "platform_limit", "threads that wait"),
    (
        DEEP + "def f(n): return n and max(f(n - 1) for _ in 'a')\nf(20_000)",
        "platform_limit",
        "stack",
    ),
]


def run(me, code):
    me.go(link("castle", i=BOARD, c=code))
    return me.check("#run")


def test_a_wrong_idea_is_refuted_drawn_played_and_shared(visit, host):
    me = visit(link("mimo"))
    assert not any("code-editor" in path or "sandbox" in path for path in host.requests)
    me.press("Check")
    me.page.select_option("#ideas", label="A token is a Nim heap of size y − 1")
    assert me.check() == "wrong_answer"
    assert me.text("#counterexample") == me.input == "1\n1 3 1\n1 3\n"
    expect(me.page.locator("#report")).to_contain_text("agrees with a known wrong idea: “A token")
    assert (me.output, me.color_at(1, 3)) == ("Yuyu\n", "blue")

    friend = visit(me.share())
    expect(friend.page.locator("#code .cm-content")).to_contain_text("wins ^= y - 1")
    assert (friend.input, friend.page.locator("#verdict, iframe").count()) == (me.input, 0)

    me.press("Your program says Mimo wins: play it")
    me.drag((1, 3), (1, 1))
    expect(me.page.locator("#game-status")).to_contain_text("Yuyu, the engine, wins")


def test_typed_code_is_a_draft_and_a_right_solution_passes(visit):
    me = visit(link("castle"))
    me.press("Check")
    me.page.locator("#code .cm-content").click()
    me.page.keyboard.insert_text(right_program("castle"))
    expect(me.page).to_have_url(me.page.url.partition("#")[0])  # it is no longer the link
    me.page.reload()
    me.settle()
    assert me.check("#run") == "passed"


def test_rules_that_would_run_for_ever_are_cut_short(visit):
    """The paths of one token on a 20×20 board can't be listed."""
    me = visit(link("mimo"))
    me.press("Check")
    me.page.click("#more-checks summary")
    assert me.check("#verify") == "passed"
    expect(me.page.locator("#report")).to_contain_text("Checking kept to boards of up to")


def test_contest_python_runs_unchanged(visit):
    me = visit()
    for name, code in IDIOMS.items():
        assert run(me, code) == "passed", (name, me.text("#report"))


def test_a_programs_mistakes_are_told_from_the_browsers_limits(visit):
    me = visit()
    for code, verdict, says in ENDINGS:
        assert run(me, code) == verdict, (code, me.text("#report"))
        assert says in me.text("#report")


def test_a_hunt_finds_crashes_hangs_and_chance(visit):
    me = visit()
    for code, verdict, says in [
        (FAULT["one size for both arrays"], "runtime_error", "while lowest[column] > row"),
        (FAULT["a loop that never ends"], "time_limit", "Stopped here"),
        ("import random\nprint(random.random())", "inconsistent", "Another run"),
    ]:
        me.go(link("castle", c=code))
        assert me.check() == verdict
        expect(me.page.locator("#report")).to_contain_text(says)
        assert solved("castle", me.text("#counterexample"))[0] == me.text("#expected")


def test_a_wrecked_run_costs_only_itself(visit):
    me = visit()
    assert run(me, "x = []\nwhile True: x.append(bytes(7 * 10**8))") == "memory_limit"
    stubborn = "while True:\n try:\n  while True: pass\n except BaseException: pass"
    assert run(me, stubborn) == "time_limit"
    me.page.click("#check")
    expect(me.page.locator("#check")).to_be_disabled()
    expect(me.page.locator("#check-text")).to_contain_text("Trying")
    me.page.click("#stop")
    assert me.page.is_enabled("#check")
    assert me.page.locator("iframe, #verdict").count() == 0
    assert run(me, SOLVE) == "passed"


def test_each_run_starts_clean_and_numpys_lazy_parts_keep_working(visit):
    """The program counts its runs where no cleaning reaches, and fails on purpose in the fifth.

    It fails with a platform limit, since a new interpreter would not confirm any other failure.
    """
    code = """import builtins, js, math, os, sys
import numpy as np
runs = js.self.runs = getattr(js.self, "runs", 0) + 1
try:
    assert np.unique([2, 2]).size == np.random.randint(1, 2) == np.ma.array([1]).sum()
    assert not (hasattr(math, "seen") or hasattr(builtins, "seen") or "seen" in globals())
    assert sys.getrecursionlimit() != 4321 and "seen" not in sys.path + [*os.environ]
    assert not os.listdir() and not os.path.exists("/tmp/seen")
except Exception as error:
    js.self.trouble = repr(error)
if runs == 5:
    print("Trouble:", getattr(js.self, "trouble", "none"), file=sys.stderr)
    import scipy
math.seen = builtins.seen = seen = os.environ["seen"] = "yes"
sys.setrecursionlimit(4321)
sys.path.append("seen")
open("seen", "w"), open("/tmp/seen", "w")
"""
    me = visit(link("castle", c=code + right_program("castle") + "builtins.len = sys.stdin = None"))
    assert me.check() == "platform_limit"
    assert "Trouble: none" in me.text("#stderr")


ESCAPES = """import js, sys
from pyodide.code import run_js
def reaches(script):
    try:
        return run_js(script)
    except Exception:
        return False
reaches('''(async () => {{
  const attempts = [
    () => WorkerGlobalScope.prototype.fetch.call(self, "{url}fetch", {{ mode: "no-cors" }}),
    () => import("{url}import"),
    () => new WebSocket("{url}socket".replace("http", "ws")),
    () => new EventSource("{url}events"),
    () => new Worker("{url}worker"),
    () => new FontFace("f", "url({url}font)").load(),
    () => new BroadcastChannel("probe").postMessage(1),
  ];
  for (const attempt of attempts) try {{ Promise.resolve(attempt()).catch(() => {{}}); }} catch {{}}
}})()''')
print("origin", js.self.origin, file=sys.stderr)
for script in [
    '{{ const r = new XMLHttpRequest(); r.open("GET", "{url}xhr", false); r.send(); true }}',
    'indexedDB.open("gridproof"); true', 'caches.keys(); true', 'localStorage.length; true',
    'document.title; true', 'parent.postMessage; true',
]:
    print("reached" if reaches(script) else "closed", file=sys.stderr)
import time; time.sleep(0.5)
"""


@pytest.mark.parametrize("role", ["solution", "problem"])
def test_the_sandbox_reaches_nothing(visit, host, role, tmp_path):
    bait = Host(tmp_path)
    me = visit(before="new BroadcastChannel('probe').onmessage = () => { window.heard = true; }")
    escapes = ESCAPES.format(url=bait.url)
    if role == "solution":
        assert run(me, escapes + "__import__('gridproof')") == "compile_error"
        seen = me.text("#stderr")
        assert "No module named 'gridproof'" in seen
    else:
        capture = "import io, sys\nsys.stderr = io.StringIO()\n"
        me.go(link("custom", d=capture + escapes + "raise ValueError(sys.stderr.getvalue())"))
        me.press("Run the problem file")
        seen = me.text("#messages")
    me.page.wait_for_timeout(500)
    assert ("origin null" in seen, seen.count("closed"), "reached" in seen) == (True, 6, False)
    assert (bait.requests, me.page.evaluate("window.heard")) == ([], None)
    # The bait does record a request, from a page that may make one.
    me.page.context.request.get(bait.url)
    assert bait.requests
    bait.close()


def test_other_languages_are_sent_to_the_command_and_can_paste_output(visit):
    me = visit(link("mimo", c="use std::io;\nfn main() {}"))
    me.page.click("#check")
    expect(me.messages).to_contain_text("gridproof check mimo sol.rs")
    me.page.click("#more-checks summary")
    text = me.downloaded(lambda: me.page.select_option("#test-kinds", label="random"))
    answers = solved("mimo", text)[0].split()
    answers[1] = "Mimo" if answers[1] == "Yuyu" else "Yuyu"
    me.page.fill("#their-output", "\n".join(answers).upper())
    assert me.check("#compare") == "wrong_answer"
    expect(me.page.locator("#case")).to_have_value("2")


def test_a_slow_program_offers_a_small_board_of_the_family_that_slows_it(visit):
    quadratic = """import io, sys
text = sys.stdin.read()
lines = text.count("\\n")
for _ in range(lines * lines // 20 * (lines > 2000)):
    pass
sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
"""
    me = visit(link("castle", c=quadratic + right_program("castle")))
    me.page.set_default_timeout(240_000)
    assert me.check() == "platform_limit"
    assert "The program is slow on boards of the family" in me.text("#report")
    me.press("Show a small board of this family")
    assert max(map(int, me.input.split()[:2])) <= 11
    assert me.output == solved("castle", me.input)[0]
    assert me.page.is_hidden("#stale")
