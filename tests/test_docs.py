"""The code in the manual runs, and does what the text says."""

import re
import shlex
from random import Random

import pytest

import gridproof as api
from gridproof.answering.answers import scene_of
from gridproof.answering.samples import require_right_samples
from gridproof.checking.generating import generate
from gridproof.files.loading import load_problem
from gridproof.formats.reader import read_boards
from tests.support import ROOT, gridproof, solved


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)


@pytest.mark.slow
def test_the_tutorial(tmp_path):
    files = [*blocks("tutorial.md", "python"), *blocks("tutorial.md", "text")]
    for name, text in zip(
        ("attempt.py", "accepted.py", "mud.py", "sample.txt"), files, strict=True
    ):
        (tmp_path / name).write_text(text)
    for session in blocks("tutorial.md", "console"):
        command, _, shown = session.partition("\n")
        printed = gridproof(*shlex.split(command)[2:], cwd=tmp_path).stdout
        assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), printed, re.S)


# The index of the reference links to each of its pages.
INDEX = (ROOT / "docs/api.md").read_text()
REFERENCE = ["api.md", *re.findall(r"^\| \[[^]]+\]\(([\w-]+\.md)\)", INDEX, re.M)]
EXAMPLES = [
    pytest.param(code, id=f"{page} {number}")
    for page in REFERENCE
    for number, code in enumerate(blocks(page, "python"), 1)
]


@pytest.mark.parametrize("page", REFERENCE)
def test_each_page_of_the_reference_has_examples(page):
    assert blocks(page, "python")


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_answers_its_samples_and_a_generated_input(code):
    problem = load_problem(code, "example.py")
    assert {isinstance(sample, tuple) for sample in problem.samples} == {True}
    require_right_samples(problem)
    assert [solved(problem, text)[1] for text in problem.sample_inputs] == [[]] * len(
        problem.samples
    )
    text = problem.format.write(generate(problem, "random", Random(1)))
    assert solved(problem, text)[1] == []
    assert scene_of(problem, read_boards(problem.format, text)[0]).reason


def test_the_reference_covers_the_public_api():
    text = "".join((ROOT / "docs" / page).read_text() for page in REFERENCE)
    assert [name for name in api.__all__ if not re.search(rf"`[^`\n]*\b{name}\b", text)] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *(ROOT / "docs").glob("*.md")], ids=str)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
