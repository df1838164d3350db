"""The Check panel's calls, with functions in place of the sandboxes."""

import pytest

from tests.test_page import Refused, ask, new_session, solve, source  # noqa: F401

CHAINED = """Traceback (most recent call last):
  File "solution.py", line 2, in <module>
    int("x")
ValueError: no

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "solution.py", line 9, in <module>
    half(4)
  File "solution.py", line 4, in half
    return n // 0
ZeroDivisionError: division by zero
"""


def driven(run):
    reply = {"runs": []}
    while "report" not in reply:
        reply = ask("hunt_more", outcomes=[run(asked) for asked in reply["runs"]])
    return reply["report"]


def on_castle(text, **changes):
    ask("open", name="castle")
    solve("3 4 0\n")
    return ask("open_program", role="code", source=source(text, **changes))


@pytest.mark.parametrize(
    ("status", "marks"),
    [
        ("runtime_error", [("error", 4, "ZeroDivisionError: division by zero")]),
        ("platform_limit", [("warning", 4, "ZeroDivisionError: division by zero")]),
        ("finished", []),
    ],
)
def test_a_traceback_marks_the_innermost_line_of_the_last_error(status, marks):
    on_castle("print(1)")
    ask("run_once")
    report = driven(lambda _: {"status": status, "stdout": "Chaneka", "stderr": CHAINED})
    assert [(mark["severity"], mark["line"], mark["text"]) for mark in report["marks"]] == marks
    assert ("castle sol.py" in " ".join(report["notes"])) == (status == "platform_limit")


def test_the_users_choice_of_language_wins_and_others_go_to_the_command():
    java = "import java.util.*;\npublic class Main {\n public static void main(String[] a) {}\n}"
    assert ask("likeness", text=java) == {"name": "java", "title": "Java"}
    with pytest.raises(Refused, match=r"looks like Java.*gridproof check castle sol\.java"):
        on_castle(java)
    assert "recipe" in on_castle(java, language="cpp")["launch"]
    assert "python" in on_castle("print(1)")["launch"]


@pytest.mark.parametrize(("names", "cause"), [(["a.h", "a.h"], "called a.h"), ([""], "no name")])
def test_header_files_need_names_of_their_own(names, cause):
    with pytest.raises(Refused, match=cause):
        on_castle("int main() {}", headers=[{"name": name, "text": ""} for name in names])
