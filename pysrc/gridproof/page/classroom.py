"""The calls with which the Check panel checks several files. It opens each program in its turn."""

import io
import posixpath
from typing import TYPE_CHECKING, TypedDict

import numpy as np

from gridproof.model.board import Array
from gridproof.page.calls import page_call
from gridproof.page.checker import Checker
from gridproof.page.opened import OpenProblem
from gridproof.page.replies import Picture, Role, Source

if TYPE_CHECKING:
    from gridproof.classroom.table import Group, Row, Table

_LONGEST_DRAWN = 200_000  # characters of input


class NamedText(TypedDict):
    """A file. Its name may hold folders."""

    name: str
    text: str


class ClassRow(TypedDict):
    """One program."""

    name: str
    summary: str


class ClassBoard(TypedDict):
    """Programs with the same smallest board, or with none."""

    picture: Picture | None
    rows: list[ClassRow]


class ClassGroup(TypedDict):
    """Programs that fail alike, or that have another verdict in common."""

    title: str
    verdict: str
    boards: list[ClassBoard]


class ClassTurn(TypedDict):
    """The program that the page is to open next."""

    name: str
    source: Source


class ClassTable(TypedDict):
    """The results so far. `newTests` are the files for a judge that no earlier reply had."""

    headline: str
    groups: list[ClassGroup]
    notes: list[str]
    csv: str
    newTests: list[NamedText]
    turn: ClassTurn | None


class ClassChecker:
    """It holds one class at a time. The page keeps each reply, so that Stop loses nothing."""

    _table: "Table"
    _row: "Row"

    def __init__(self, opened: OpenProblem, checker: Checker) -> None:
        self._opened = opened
        self._checker = checker

    @page_call
    def open_class(self, files: list[NamedText], seed: int, own: Source) -> ClassTable:
        """Start a table. Of the visitor's `own` program, its headers and its switch are used."""
        from gridproof.classroom.roster import roster_of
        from gridproof.classroom.turns import new_table
        from gridproof.page.programs import runs_in_page

        texts = {file["name"]: file["text"] for file in files}
        roster = roster_of(texts, texts.__getitem__)
        self._table, self._own, self._tests_sent = new_table(roster, seed), own, 0
        self._headers = {name: texts[name] for name in roster.headers}
        advice = f"Run `gridproof check {self._opened.name} FOLDER` on your machine."
        for row in self._table.rows:
            language, modules = row.submission.language, row.submission.modules
            if not runs_in_page(language):
                row.refuse(f"The page can't run {language.title}. {advice}")
            elif modules:
                row.refuse(f"It imports {modules[0]}, and the page runs only one file. {advice}")
        return self.class_table()

    @page_call
    def take_turn(self, roles: list[Role], comparing: dict[str, object]) -> None:
        """Start the turn of the program that is open. It ends in that program's report."""
        self._checker.new_check(roles, comparing).take_turn(self._table, self._row)

    @page_call
    def skip_turn(self, verdict: str, headline: str) -> None:
        """Hear that the program can't be run."""
        self._row.refuse(headline, verdict)

    @page_call
    def class_table(self) -> ClassTable:
        """The table as it is now."""
        from gridproof.classroom import exports
        from gridproof.classroom.turns import next_row

        table, turn = self._table, None
        if row := next_row(table):
            self._row, turn = row, ClassTurn(name=row.name, source=self._source(row))
        tests = exports.judges_files(table.inputs[self._tests_sent :])
        self._tests_sent = len(table.inputs)
        notes = [*table.notes, *exports.notes_on_files(table.inputs)]
        return {
            "headline": table.headline,
            "groups": list(map(self._shown, table.groups)),
            "notes": [*notes, f"A pass is not a proof. Seed: {table.seed}."],
            "csv": exports.as_csv(table),
            "newTests": [{"name": name, "text": text} for name, text in tests.items()],
            "turn": turn,
        }

    @page_call
    def zipped(self, files: list[NamedText]) -> Array:
        """The bytes of a zip file."""
        from zipfile import ZIP_DEFLATED, ZipFile

        packed = io.BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for file in files:
                archive.writestr(file["name"], file["text"])
        return np.frombuffer(packed.getvalue(), np.uint8)

    def _source(self, row: "Row") -> Source:
        """The nearest of two headers with one name wins."""
        headers = {file["name"]: file["text"] for file in self._own["headers"]}
        folder = posixpath.dirname(row.name)
        for name, text in sorted(self._headers.items(), key=lambda item: item[0].count("/")):
            if name.startswith(f"{folder}/") or "/" not in name or not folder:
                headers[name.removeprefix(f"{folder}/")] = text
        return {
            "text": row.submission.text,
            "language": row.submission.language.name,
            "headers": [{"name": name, "text": text} for name, text in headers.items()],
            "checks": self._own["checks"],
        }

    def _shown(self, group: "Group") -> ClassGroup:
        boards: dict[tuple[str, int], ClassBoard] = {}
        for row in group.rows:
            key = (row.failure.trial.text if row.failure else "", row.case)
            if key not in boards:
                boards[key] = {"picture": self._picture(row), "rows": []}
            boards[key]["rows"].append({"name": row.name, "summary": self._table.summary(row)})
        return {
            "title": group.title,
            "verdict": group.rows[0].verdict,
            "boards": [*boards.values()],
        }

    def _picture(self, row: "Row") -> Picture | None:
        from gridproof.page.shown_case import bare_picture

        if not row.failure or len(row.failure.trial.text) > _LONGEST_DRAWN:
            return None
        board = row.failure.trial.boards[row.case]
        return bare_picture(self._opened.problem, board)
