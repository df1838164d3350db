"""The hunt and the shrinker, with a fake clock and programs that are functions."""

from itertools import count, islice
from random import Random

import pytest

from gridproof import Board, CharGrid, IntGrid, Points, Problem
from gridproof.checking import runs
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.runs import Outcome
from gridproof.checking.shrink import MOST_STRETCH, SHRINK_SECONDS, Shrinker
from gridproof.checking.trials import Failure, Oracle
from gridproof.cli.check import drive
from gridproof.cli.report_text import report_text
from gridproof.formats.reader import read_boards
from gridproof.formats.shrinking import REDUCTIONS
from gridproof.page.programs import PythonProgram
from gridproof.page.reporting import Reporter
from gridproof.problems import built_in
from tests.hunting import FakeClock, answering, hunt, python_program, runner
from tests.support import FIRST_THREE, solved
from tools.bench.faults import FAULTS

FAULT = {fault.name: fault for fault in FAULTS}
SANDBOX = PythonProgram.traits
SIDES = {"rows": (1, 40), "columns": (1, 40)}
WITH_K = {"header": "rows columns k", "extras": {"k": (1, 10**9)}}
LIMITED = Outcome(runs.PLATFORM_LIMIT, note="The stack is small here.")


def walls(board):
    return int(board.mask("#").sum())


def counting(clock=None, cost=lambda board: 0, **shape):
    """The problem of counting walls, whose rules take `cost(board)` seconds."""

    def rules(board):
        if clock:
            clock.spend(cost(board))
        return walls(board)

    return Problem(title="Walls", input=CharGrid(".#", **SIDES | shape), rules=rules)


def wrong_if(problem, condition):
    return answering(problem, lambda board: walls(board) + bool(condition(board)))


def crash(stderr):
    return lambda run: Outcome(runs.RUNTIME_ERROR, stderr=stderr)


@pytest.mark.parametrize(
    ("name", "idea"),
    [(name, idea) for name in FIRST_THREE for idea in built_in(name).wrong_ideas],
    ids=lambda value: value if isinstance(value, str) else value.title[:30],
)
def test_wrong_ideas_are_refuted_and_named(name, idea):
    program = python_program(idea.program)
    said = program(runs.Run(idea.counterexample, 1, 1000))
    assert said.status == runs.FINISHED
    assert said.stdout.split() not in ([], solved(name, idea.counterexample)[0].split())

    report = hunt(built_in(name), program).as_json()
    assert report["verdict"] == "wrong_answer"
    assert solved(name, report["input"]) == (report["expected"], [])
    assert len(report["input"]) <= len(idea.counterexample)
    assert idea.title in report["notes"][0]


@pytest.mark.parametrize(
    ("fault", "verdict", "start"),
    [
        ("column 1 counts", "wrong_answer", "1\n2 1 1\n"),
        ("state kept between cases", "wrong_answer", "2\n"),
        ("an array one short", "runtime_error", "1\n1 1 1\n"),
        ("last special of a row", "wrong_answer", ""),
        ("only the first patch", "wrong_answer", "1\n"),
    ],
)
def test_faults_shrink(fault, verdict, start):
    name, program = FAULT[fault].problem, python_program(FAULT[fault].program)
    report = hunt(built_in(name), program, seconds_a_run=0.01).as_json()
    assert report["verdict"] == verdict
    assert solved(name, report["input"]) == (report["expected"], [])
    assert report["input"].startswith(start)
    assert len(report["input"]) < 26
    assert report["notes"] == []


def test_a_right_program_meets_every_stage_within_the_budget():
    problem, clock = counting(cases=(1, 3)), FakeClock()
    report = hunt(problem, answering(problem), clock, seconds=5)
    assert (report.verdict, report.notes) == ("passed", [])
    assert [kind.partition(":")[0] for kind in report.kinds][:5] == [
        "tiny",
        "random",
        "several cases",
        "medium",
        "full size",
    ]
    assert 5 <= clock.now() < 5.2
    full_size = sum(count for kind, count in report.kinds.items() if kind.startswith("full size"))
    assert f", full size ({full_size})" in report.tried


def test_a_seed_repeats_a_hunt():
    def inputs(seed):
        problem, seen = counting(), []
        hunt(
            problem,
            lambda run: seen.append(run.input) or answering(problem)(run),
            seed=seed,
            seconds=2,
        )
        return seen

    assert inputs(1) == inputs(1) != inputs(2)


def test_a_fault_that_needs_a_big_board_keeps_just_that():
    problem = counting()
    report = hunt(problem, wrong_if(problem, lambda board: board.rows > 33))
    assert report.failure.trial.text == "34 1\n" + ".\n" * 34


def test_a_hang_is_shrunk_and_convicted_at_the_full_limit():
    problem, limits = counting(), []
    hangs = answering(problem, lambda b: Outcome(runs.TIME_LIMIT) if walls(b) > 1 else walls(b))
    report = hunt(problem, lambda run: limits.append(run.seconds) or hangs(run), time_limit=9)
    assert (report.verdict, report.failure.trial.text) == ("time_limit", "1 2\n##\n")
    assert (max(limits[:-1]), limits[-1]) == (2, 9)


def test_one_slow_run_is_a_false_alarm():
    problem, runs_so_far = counting(), count()

    def program(run):
        return Outcome(runs.TIME_LIMIT) if next(runs_so_far) == 3 else answering(problem)(run)

    assert hunt(problem, program).verdict == "passed"


@pytest.mark.parametrize("crashes_on", [0, 1])
def test_a_crash_on_every_other_fresh_run_is_inconsistent(crashes_on):
    problem, fresh_runs = counting(), count()

    def program(run):
        crashes = not run.fresh or next(fresh_runs) % 2 == crashes_on
        return (crash("ValueError") if crashes else answering(problem))(run)

    report = hunt(problem, program).as_json()
    assert (report["verdict"], report["input"]) == ("inconsistent", "1 1\n.\n")
    assert report["stderr"] == "ValueError"
    assert report["notes"][0].startswith("Another run on the same input printed '0'.")


def test_a_crash_after_varying_output_is_a_runtime_error():
    outputs = map(str, count())
    report = hunt(counting(), lambda run: Outcome(runs.RUNTIME_ERROR, next(outputs)))
    assert report.verdict == "runtime_error"


def test_memory_is_a_warning_and_a_failure_only_with_full():
    problem = counting()

    def hungry(run):
        return answering(problem)(run)._replace(megabytes=300 if run.measured else None)

    report = hunt(problem, hungry, seconds=2)
    assert report.verdict == "passed"
    assert report.notes[0] == "Warning: peak memory was 300 MB, over the judge's limit of 256 MB."
    assert hunt(problem, hungry, seconds=2, full=True).verdict == "memory_limit"


def test_an_empty_output_is_named():
    report = hunt(counting(), lambda run: Outcome(runs.FINISHED, " \n"))
    assert report.headline == "Wrong answer on a board of 1×1: the output is empty."
    assert report.notes[0].startswith("The program printed nothing.")
    on_input = Reporter("castle", {}).of_output(*report.failure[:2])
    assert on_input["headline"] == "Wrong answer: the output is empty."


TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n'
NO_FILE = TRACEBACK + "FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'\n"


@pytest.mark.parametrize(
    ("program", "verdict"),
    [
        (lambda run: Outcome(runs.COMPILE_ERROR, stderr="line 1: no"), "compile_error"),
        (
            crash('  File "a.py", line 1\n    f(\n     ^\nSyntaxError: never closed'),
            "compile_error",
        ),
        (crash("Error: Could not find or load main class Main"), "inconclusive"),
        (crash(NO_FILE), "inconclusive"),
        (crash(NO_FILE + "\nDuring handling\n" + TRACEBACK + "IndexError"), "runtime_error"),
        (
            crash(TRACEBACK + '  File "<string>", line 1\n    1 +\nSyntaxError: eval'),
            "runtime_error",
        ),
    ],
)
def test_a_program_that_never_starts_gets_no_board(program, verdict):
    report = hunt(counting(), program).as_json()
    assert (report["verdict"], report["stderr"]) == (verdict, program(None).stderr)
    assert ("input" in report) == ("board" in report["headline"]) == (verdict == "runtime_error")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cases", [None, (1, 10)])
def test_a_slow_number_does_not_bound_the_size(seed, cases):
    clock = FakeClock()
    problem = counting(clock, lambda board: board.extras["k"] / 10**6, cases=cases, **WITH_K)
    program = wrong_if(problem, lambda board: min(board.rows, board.columns) >= 7)
    [board] = hunt(problem, program, clock, seed=seed).failure.trial.boards
    assert (board.rows, board.columns, board.extras["k"]) == (7, 7, 1)


@pytest.mark.parametrize("seed", range(3))
def test_full_size_boards_are_tried_with_numbers_that_can_be_answered(seed):
    clock = FakeClock()
    problem = counting(clock, lambda board: board.extras["k"] / 10**6, **WITH_K)
    report = hunt(problem, answering(problem, walls), clock, seed=seed)
    assert any(measure.answered for measure in report.measures)


def test_a_slow_size_does_not_bound_the_number():
    clock = FakeClock()
    problem = counting(
        clock, lambda board: 2.0 ** min(board.rows * board.columns - 20, 9), **WITH_K
    )
    report = hunt(problem, wrong_if(problem, lambda board: board.extras["k"] > 10**8), clock)
    assert report.failure.trial.text == "1 1 100000001\n.\n"


@pytest.mark.parametrize(
    ("shape", "cost", "name"),
    [
        (CharGrid(".", **SIDES, **WITH_K), lambda b: b.extras["k"] > 1000, "`k`"),
        (IntGrid((0, 10**9), **SIDES), lambda b: b.grid.max() > 1000, "the values in the cells"),
        (Points((0, 500), **SIDES), lambda b: len(b.points) > 30, "the number of points"),
    ],
)
def test_the_note_names_what_was_bounded(shape, cost, name):
    clock = FakeClock()
    problem = Problem(title="t", input=shape, rules=lambda b: clock.spend(99 * cost(b)) or 1)
    report = hunt(problem, answering(problem, lambda board: 1), clock, seconds=30)
    assert report.verdict == "passed"
    assert any(note.startswith(f"Checking kept {name} to at most") for note in report.notes)
    assert not any("boards of up to 40 rows, 40 columns and 1,600" in n for n in report.notes)


def test_the_note_gives_the_largest_boards_that_were_judged():
    clock, seen = FakeClock(), []
    problem = counting(clock, lambda board: 99 * (board.rows * board.columns > 50))
    report = hunt(problem, answering(problem, lambda b: seen.append(b) or walls(b)), clock)
    assert max(b.rows * b.columns for b in seen) == 1600
    seen = [board for board in seen if board.rows * board.columns <= 50]
    rows, columns = max(b.rows for b in seen), max(b.columns for b in seen)
    cells = max(b.rows * b.columns for b in seen)
    assert 36 <= cells <= 50
    assert report.notes[0] == (
        f"Checking kept to boards of up to {rows} rows, {columns} columns and {cells} cells, "
        "because the problem's own code was too slow on some boards."
    )
    assert "ran without a right answer" in report.notes[1]


def test_the_note_never_says_that_the_judges_largest_is_too_small():
    clock = FakeClock()
    slow = counting(clock, lambda board: 99 * (walls(board) == 8), rows=(1, 3), columns=(1, 3))
    report = hunt(slow, answering(slow, walls), clock, seconds=30)
    assert report.verdict == "passed"
    assert report.notes[0].startswith("Some boards were left out")


@pytest.mark.parametrize("busy", [1, 10])
@pytest.mark.parametrize("seconds", [0.45, 0.6, 3])
def test_rules_that_are_slow_on_every_board_still_find_a_plain_fault(busy, seconds):
    clock = FakeClock(busy)
    problem = counting(clock, lambda board: seconds)
    report = hunt(problem, wrong_if(problem, lambda board: board.rows == 2), clock)
    assert report.headline == "Wrong answer on a board of 2×1."


@pytest.mark.parametrize("sides", [(1, 40), (30, 40), (1, 1)])
def test_a_busy_machine_makes_a_fair_check_longer_and_not_inconclusive(sides):
    clock = FakeClock(busy=50)
    problem = counting(clock, lambda board: 0.1, rows=sides, columns=sides)
    report = hunt(problem, answering(problem, walls), clock, seconds_a_run=0.6, seconds=0.1)
    assert report.verdict == "passed"
    assert 20 <= report.kinds.total() <= 25


@pytest.mark.parametrize(
    ("cost", "shape", "seconds_a_run", "reason"),
    [
        (lambda b: 99, {}, 0.05, "No case could be judged, because the problem's own code"),
        (lambda b: 99 * (b.rows * b.columns > 1), {}, 0.05, "Only 2 different cases could be"),
        (lambda b: 0, {}, 9, "because each run of the program takes so long"),
        (lambda b: 0, {"valid": lambda b: False}, 0.05, "seldom pass the validity test"),
        (lambda b: 0, {"valid": lambda b: b.grid.size < 3}, 0.05, "No board of more than 2 cells"),
    ],
)
@pytest.mark.slow
def test_too_little_is_inconclusive(cost, shape, seconds_a_run, reason):
    clock = FakeClock()
    problem = counting(clock, cost, rows=(1, 3), columns=(1, 3), **shape)
    report = hunt(problem, answering(problem, walls), clock, seconds_a_run=seconds_a_run, seconds=2)
    assert (report.verdict, "input" in report.as_json()) == ("inconclusive", False)
    assert reason in report.notes[0]


OWN_INPUT = "2\n1 1 1\n#\n1 1 777777777\n.\n"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (lambda b: 5 if b.extras["k"] == 777777777 else walls(b), "passed"),
        (lambda b: 1 // (b.extras["k"] - 777777777) * 0 + walls(b), "runtime_error"),
    ],
)
def test_an_input_without_an_answer_is_run_and_the_report_says_so(answer, verdict):
    clock = FakeClock()
    problem = counting(clock, lambda b: 99 * (b.extras["k"] > 99), cases=(1, 2), **WITH_K)
    report = hunt(problem, answering(problem, answer), clock, current=OWN_INPUT)
    assert (report.verdict, report.kinds["current input"]) == (verdict, 2)
    assert "could not answer case 2 of it in time" in " ".join(report.notes)
    if report.failure:
        assert report.failure.trial.text == "1\n1 1 777777777\n.\n"
        assert "(not known)" in report_text(
            Problem(title="t", input=problem.format, solve=walls), report, None, None, "p.py"
        )


def test_the_answered_cases_of_such_an_input_are_judged():
    clock = FakeClock()
    problem = counting(clock, lambda b: 99 * (b.extras["k"] > 99), cases=(1, 2), **WITH_K)
    report = hunt(problem, answering(problem, lambda board: 0), clock, current=OWN_INPUT)
    assert (list(report.kinds), report.verdict) == (["current input"], "wrong_answer")


def test_an_input_outside_the_limits_is_left_out_in_words():
    problem = counting(rows=(1, 2))
    report = hunt(problem, answering(problem), current="3 1\n.\n.\n.\n", seconds=2)
    assert (
        report.notes[0]
        == "The current input is outside the judge's limits, so the check left it out."
    )


@pytest.mark.parametrize("cases", [None, (1, 100)])
def test_a_platform_limit_does_not_hide_a_failure(cases):
    shape = CharGrid(".#", **SIDES, cases=cases)
    sample = "1\n" * bool(cases) + "1 1\n#\n"
    problem = Problem(title="t", input=shape, rules=walls, samples=[sample])
    program = answering(problem, lambda b: LIMITED if b[1, 1] == "#" else walls(b) + (b.rows > 2))
    report = hunt(problem, program, traits=SANDBOX)
    assert (report.verdict, report.failure.trial.boards[0].rows) == ("wrong_answer", 3)


def test_a_platform_limit_everywhere_ends_the_hunt_early_with_the_runners_note():
    report = hunt(counting(), lambda run: LIMITED, traits=SANDBOX)
    assert (report.verdict, report.notes) == ("platform_limit", [LIMITED.note])
    assert report.kinds.total() == 12


@pytest.mark.parametrize(("traits", "verdict"), [(None, "time_limit"), (SANDBOX, "platform_limit")])
def test_a_slow_large_run_counts_only_where_the_runner_is_like_a_judge(traits, verdict):
    problem = counting()
    slow = answering(
        problem, lambda b: Outcome(runs.TIME_LIMIT) if b.grid.size > 1500 else walls(b)
    )
    report = hunt(problem, slow, traits=traits)
    assert report.verdict == verdict
    assert any("over the time limit here" in note for note in report.notes) == bool(traits)


def shrunk(problem, program, boards, seconds_a_run=0.01):
    """The shrinker after its work, and every input that it ran."""
    clock, seen = FakeClock(), []
    oracle, run_all = Oracle(problem, clock), runner(program, clock, seconds_a_run)
    trial = oracle.trial("given", boards)
    [outcome] = run_all([trial.run(1)])
    shrinker = Shrinker(oracle, Failure(trial, outcome, trial.verdict(outcome)), 1, width=2)
    steps, outcomes = shrinker.shrink(Random(1)), None
    with pytest.raises(StopIteration):
        while True:
            asked = steps.send(outcomes)
            seen += [run.input for run in asked]
            outcomes = run_all(asked)
    return shrinker, seen, clock.now()


CROWDED = Board.from_rows(["#.##.#", ".###.#", "##.#.#", "#..###"])


def test_shrinking_runs_each_valid_input_once_and_keeps_the_verdict():
    problem = counting(cases=(1, 9), valid=lambda board: board.columns != 3)
    program = answering(problem, lambda b: 1 // (b.rows - 2) * 0 + min(walls(b), 2))
    shrinker, seen, _ = shrunk(problem, program, [Board.from_rows(["."]), CROWDED])
    assert (shrinker.best.verdict, shrinker.finished) == ("wrong_answer", True)
    assert shrinker.best.trial.text == "1\n3 1\n#\n#\n#\n"
    assert len(seen) == len(set(seen))
    assert all(problem.format.is_legal(read_boards(problem.format, text)) for text in seen)


def test_one_step_of_shrinking_narrows_every_gap_between_points():
    format = built_in("castle").format
    board = Board.from_points(9000, 9000, [(30 * at, 20 * at) for at in range(1, 301)])
    steps = (step for reduction in REDUCTIONS for step in islice(reduction(format, board), 3))
    rows = [sorted(step.points[:, 0].tolist()) for step in steps]
    assert [*range(30, 330)] in rows and [*range(30, 630, 2)] in rows


def test_shrinking_finds_a_smaller_board_that_no_step_leads_to():
    problem = counting()
    program = wrong_if(problem, lambda b: b.to_rows() in (CROWDED.to_rows(), ["#", "."]))
    assert shrunk(problem, program, [CROWDED])[0].best.trial.text == "2 1\n#\n.\n"


def test_shrinking_stops_in_time_and_says_that_it_did():
    problem = counting()
    program = wrong_if(problem, lambda board: board.to_rows() == CROWDED.to_rows())
    shrinker, _, seconds = shrunk(problem, program, [CROWDED], seconds_a_run=1)
    assert (shrinker.best.trial.boards, shrinker.finished) == ([CROWDED], False)
    assert 0 <= seconds - MOST_STRETCH * SHRINK_SECONDS <= 4


def test_working_ahead_changes_no_input():
    def inputs(works_ahead):
        clock, program, given = FakeClock(), answering(built_in("castle")), []
        traits = runs.RunnerTraits(batch=8)
        search = Hunt(built_in("castle"), Settings(1, 1000, sifts=False), None, traits, clock)
        steps, run_all = search.steps(), runner(program, clock, 0.001)
        asked = next(steps)
        while len(given) < 300:
            given += [run.input for run in asked]
            if works_ahead:
                search.work_ahead()
            asked = steps.send(run_all(asked))
        return given[:300]

    assert inputs(works_ahead=True) == inputs(works_ahead=False)


def test_the_command_makes_inputs_during_runs_but_not_while_a_failure_is_confirmed():
    clock, events = FakeClock(), []
    problem = counting(clock, lambda board: events.append("answer") or 0.001)
    program = answering(problem, lambda b: walls(b) + (b.grid.size == 1600 and walls(b) > 99))
    search = Hunt(problem, Settings(1, 3, sifts=False), clock=clock)
    run_all, work_ahead = runner(program, clock), search.work_ahead

    def watched():
        before = len(events)
        work_ahead()
        events.append((search.progress[0].split()[0], len(events) > before))

    search.work_ahead = watched
    assert drive(search, run_all, cores=2).verdict == "wrong_answer"
    assert {*events} - {"answer", ("Trying", False)} == {("Trying", True), ("Found", False)}
