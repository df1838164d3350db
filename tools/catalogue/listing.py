"""The site's problems: the catalogue's own, and those that a coach adds."""

import ast
import pickle
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gridproof.catalogue.entries import Entry, entries, find
from gridproof.cli.files import opened_problem
from gridproof.page.facts import problem_facts
from gridproof.page.replies import Facts
from tools.catalogue.sample import Sample, drawn_sample
from tools.environment import CACHE, ROOT, SetupError, once
from tools.python_parts import PACKAGE

PROBLEMS = PACKAGE / "problems"
_ONLY_A_NAME = re.compile(r"problem = (?:gridproof\.)?catalogue_problem\('([^']+)'\)")


@dataclass(frozen=True)
class Listing:
    """All that the site shows of a problem.

    `about` is as in `Entry`, `essay` is Markdown, and each wrong idea has one of the `refutations`.
    """

    name: str
    facts: Facts
    judge: str
    number: str
    topics: list[str]
    names: list[str]
    address_keys: list[str]
    about: dict[str, str]
    sample: Sample
    refutations: list[Sample]
    seconds: float
    megabytes: int
    file: str
    essay: str
    is_added: bool

    @property
    def title(self) -> str:
        """The problem's own name."""
        return self.facts["title"]

    @property
    def label(self) -> str:
        """Where it comes from, such as "CSES 1193". It may be empty."""
        return f"{self.judge} {self.number}".strip()


def listings(problem_files: Sequence[Path] = ()) -> dict[str, Listing]:
    """A coach's problems come first. One that has a catalogue problem's name takes its place."""
    added: dict[str, Listing] = {}
    for file in problem_files:
        name = file.stem
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", name):
            raise SetupError(f"{file}: links carry the file's name, so use only A-Z, 0-9, _ and -")
        if name in added or name == "custom" or is_in_wheel(name):
            raise SetupError(f"{file}: the name {name!r} is taken. Rename the file")
        with opened_problem(str(file)) as chosen:
            source = real_source(chosen.source or "")
            docstring = ast.get_docstring(ast.parse(source)) or ""
            added[name] = _listing(Entry(name, chosen.problem, docstring), source, is_added=True)
    return added | {one.name: one for one in _catalogue() if one.name not in added}


def is_in_wheel(name: str) -> bool:
    """Whether the page has this problem from the start. Those of one file come later."""
    return (PROBLEMS / name / "__init__.py").is_file()


def real_source(source: str) -> str:
    """For a file that only names a catalogue problem, that problem's file. Any other is kept."""
    steps = ast.parse(source).body
    work = [step for step in steps if not isinstance(step, ast.Import | ast.ImportFrom | ast.Expr)]
    named = _ONLY_A_NAME.fullmatch("\n".join(map(ast.unparse, work)))
    name = named and find(named[1])
    return _file_of(name) if name else source


def _catalogue() -> list[Listing]:
    kept = CACHE / "catalogue.pickle"
    inputs = [*PACKAGE.rglob("*.py"), *PROBLEMS.rglob("*.md"), *Path(__file__).parent.glob("*.py")]

    def draw() -> None:
        drawn = [_listing(entry, _file_of(entry.name), is_added=False) for entry in entries()]
        kept.write_bytes(pickle.dumps(drawn))

    CACHE.mkdir(exist_ok=True)
    once(CACHE / ".catalogue", [*inputs, ROOT / "web/board/colors.json"], draw)
    found: list[Listing] = pickle.loads(kept.read_bytes())
    return found


def _file_of(name: str) -> str:
    path = PROBLEMS / (f"{name}/__init__.py" if is_in_wheel(name) else f"{name}.py")
    return path.read_text(encoding="utf-8")


def _listing(entry: Entry, file: str, is_added: bool) -> Listing:
    problem, facts = entry.problem, problem_facts(entry.problem)
    essay = PROBLEMS / entry.name / "about.md"
    drawn = partial(drawn_sample, problem, source=file if is_added else "")
    return Listing(
        name=entry.name,
        facts=facts,
        judge=entry.judge,
        number=entry.number,
        topics=entry.topics,
        names=entry.names,
        address_keys=entry.address_keys,
        about=entry.about,
        sample=drawn(facts["samples"][0]),
        refutations=[drawn(idea.counterexample) for idea in problem.wrong_ideas],
        seconds=problem.time_limit,
        megabytes=problem.memory_limit,
        file=file,
        essay=essay.read_text(encoding="utf-8") if essay.is_file() else "",
        is_added=is_added,
    )
