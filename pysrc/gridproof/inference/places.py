"""Which pairs of numbers are cells of the board, how they are counted, and where they may be."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise, product
from typing import Any, NamedTuple

from gridproof.inference.draft import Call, Draft, Part, Slot, rise
from gridproof.inference.layout import Case
from gridproof.inference.ledger import Measure, Stated
from gridproof.support.words import listed

_AXES = ("x", "y", "r", "c", "row", "col", "column")
_NOT_AXES = ("u", "v", "l")


class _Frame(NamedTuple):
    """One way to read coordinates. With `reach` 1, they go from 0 to the side, both included."""

    sides: tuple[Slot, Slot] | None  # None for those of the grid
    origin: int
    column_first: bool
    reach: int = 0


class _Group(NamedTuple):
    """Two slots that are a place, or four that give both rows and then both columns."""

    part: Part
    slots: tuple[Slot, ...]


class Places:
    """`find` comes before the naming, and `declare` after it."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._frame = _Frame(None, 1, False)
        self._is_plane = False
        self._places: list[_Group] = []

    # Finding them.

    def find(self) -> None:
        """Join slots into places and rectangles."""
        draft = self._draft
        readings = [(frame, [*self._groups(frame)]) for frame in self._frames()]
        frame, groups = max(readings, key=lambda each: _covered(each[1]), default=(None, []))
        if frame and groups:
            alike = [f for f, found in readings if found == groups and f.sides == frame.sides]
            self._frame = self._settled([f for f in alike if f.reach == frame.reach])
            draft.sides = self._frame.sides
            for side in draft.sides or ():
                side.is_size = True
        elif not draft.grid:
            groups = [*self._groups_on_a_plane()]
            self._is_plane = bool(groups)
            is_x_first = all((group.slots[0].given or "x").lower()[0] == "x" for group in groups)
            self._frame = _Frame(None, 1, is_x_first and bool(groups))
        for _, own in groupby(groups, lambda group: (group.part, group.slots[0].only)):
            self._join([*own])

    def _frames(self) -> Iterator[_Frame]:
        draft = self._draft
        origins = (0,) if draft.is_json else (1, 0)
        if draft.grid:
            orders = (False,) if draft.is_json else (False, True)
            yield from (_Frame(None, *each) for each in product(origins, orders))
            return
        free = [
            slot
            for slot in draft.singles.values()
            if slot.kind == "int" and not slot.is_size and draft.ledger.seen(slot.values)[0] > 0
        ][:8]
        pairs = [
            (one, other)
            for one, other in pairwise(free)
            if draft.is_json or (one.index, one.picks.stop) == (other.index, other.picks.start)
        ]
        for sides in (*pairs, *zip(free, free, strict=True)):
            is_wide_first = (sides[0].given or "").lower() == "w" and sides[0] is not sides[1]
            for origin, reach in (*((origin, 0) for origin in origins), (0, 1)):
                for turned in (False, True)[: 1 + (sides[0] is not sides[1])]:
                    own = (sides[1], sides[0]) if is_wide_first else sides
                    yield _Frame(own, origin, turned != is_wide_first, reach)

    def _sides(self, frame: _Frame, case: Case) -> tuple[int, int]:
        draft = self._draft
        if frame.sides:
            rows, columns = (side.values(case)[0] + frame.reach for side in frame.sides)
            return rows, columns
        return draft.sides_of(draft.grid, case) if draft.grid else (0, 0)

    def _runs(self, frame: _Frame | None) -> Iterator[tuple[Part, list[Slot]]]:
        """Whole numbers that stand side by side, and have no other job."""
        sides = frame.sides or () if frame else ()
        for part in self._draft.parts:
            is_square = not frame or (sides and sides[0] is sides[1])
            if part.shape == "list" or (part.shape == "line" and not is_square):
                for (is_free, _), run in groupby(
                    part.slots,
                    lambda s: (s.kind == "int" and not s.is_size and s not in sides, s.only),
                ):
                    if is_free:
                        yield part, [*run]

    def _groups(self, frame: _Frame) -> Iterator[_Group]:
        axes = (1, 0) if frame.column_first else (0, 1)

        def fit(slots: Sequence[Slot], order: Sequence[int]) -> bool:
            fitting = (self._fits(s, frame, axes[at]) for s, at in zip(slots, order, strict=True))
            return len(slots) == len(order) and all(fitting)

        for part, run in self._runs(frame):
            if len(run) % 2 and len(run) > 2 and self._is_a_flag(run[0], run[-1]):
                run = run[1:] if fit(run[1:3], (0, 1)) else run
            while len(run) > 1:
                four = run[:4]
                is_by_side = fit(four, (0, 0, 1, 1)) and self._is_by_side(
                    four, fit(four, (0, 1) * 2)
                )
                width = 4 if is_by_side else 2 if fit(run[:2], (0, 1)) else 1
                if width > 1:
                    yield _Group(part, tuple(run[:width]))
                run = run[width:]

    def _is_a_flag(self, first: Slot, last: Slot) -> bool:
        seen = self._draft.ledger.seen
        return seen(first.values)[1] <= 2 < seen(last.values)[1]

    def _is_by_side(self, slots: Sequence[Slot], may_be_corners: bool) -> bool:
        a, b, c, d = slots
        if not all(rise(case, [(a, b), (c, d)]) for case in self._draft.cases):
            return False
        if a.given and b.given and a.given[0] == b.given[0] != (c.given or "")[:1]:
            return a.given[1:].isdigit()
        records = sum(len(a.values(case)) for case in self._draft.cases)
        are_corners = all(rise(case, [(a, c), (b, d)]) for case in self._draft.cases)
        return not may_be_corners or (records > 2 and not are_corners)

    def _fits(self, slot: Slot, frame: _Frame, axis: int) -> bool:
        draft, stated = self._draft, self._draft.stated(slot.given)
        if draft.is_json and slot in draft.singles.values():
            return True  # such a pair is on a line of its own only because it is a cell
        if (slot.given or "").lower() in _NOT_AXES and not stated.quote:
            return False
        if isinstance(stated.low, int) and stated.low != frame.origin:
            return False
        if isinstance(stated.high, int):  # some statements repeat the limit of the side
            highs = [draft.stated(s.given).high for s in draft.singles.values() if s.is_size]
            if not draft.grid or stated.high + 1 - frame.origin not in highs:
                return False
        for case in draft.cases:
            last, values = self._sides(frame, case)[axis] - 1 + frame.origin, slot.values(case)
            if values and (min(values) < frame.origin or max(values) > last):
                return False
            if isinstance(stated.high, str) and draft.value_of(stated.high, case) not in (
                None,
                last,
            ):
                return False
        return True

    def _settled(self, frames: list[_Frame]) -> _Frame:
        """The frame in force, of those that the samples allow."""
        draft, frame = self._draft, frames[0]
        if len({each.origin for each in frames}) > 1:
            options = [("They count from 1.", "1"), ("They count from 0.", "0")]
            origin = draft.ledger.ask("origin", "How are rows and columns counted?", options, 0)
            frames = [each for each in frames if each.origin == int(origin)]
        is_square = draft.grid and draft.grid.section.height == draft.grid.section.width
        if len(frames) > 1 and not is_square and not self._is_order_stated():
            options = [("The row comes first.", "row"), ("The column comes first.", "column")]
            options = options[::-1] if frame.column_first else options
            first = draft.ledger.ask("order", "Which number of a cell comes first?", options, 0)
            return next(each for each in frames if each.column_first == (first == "column"))
        return frames[0]

    def _is_order_stated(self) -> bool:
        slots = (slot for part in self._draft.parts for slot in part.slots if not slot.is_size)
        return any(isinstance(self._draft.stated(slot.given).high, str) for slot in slots)

    def _groups_on_a_plane(self) -> Iterator[_Group]:
        draft = self._draft
        for part, run in self._runs(None):
            for x, y in zip(run[:4:2], run[1:4:2], strict=False):
                limits = {draft.stated(slot.given)[:2] for slot in (x, y)}
                (low, high), *others = limits
                if others or isinstance(high, str) or isinstance(low, str) or (low or 0) > 1:
                    break
                if x.given:
                    is_place = x.given.lower().rstrip("0123456789") in _AXES
                else:
                    small, large = sorted(
                        max(map(abs, draft.ledger.seen(s.values))) for s in (x, y)
                    )
                    is_range = len(run) < 4 and all(rise(case, [(x, y)]) for case in draft.cases)
                    is_place = max(10, 3 * small) >= large and not is_range and large < 2**60
                if not is_place:
                    break
                yield _Group(part, (x, y))

    def _join(self, groups: list[_Group]) -> None:
        """The groups of one kind of line become fields. Two places may be one rectangle."""
        draft = self._draft
        while groups:
            part, slots = groups.pop(0)
            following = groups[0].slots if groups else ()
            options = {}
            if len(slots) == 4:
                options["by_side"] = True
            elif len(following) == 2 and following[0].picks.start == slots[1].picks.stop:
                pairs = [*zip(slots, following, strict=True)]
                is_walk = part.shape == "line" and draft.grid and draft.grid.shape == "chars"
                if draft.ledger.promise(
                    f"corners:{slots[0].id}",
                    "Two cells on one line are the top left and the bottom right of a rectangle.",
                    partial(rise, pairs=pairs),
                    likely=not is_walk,
                ):
                    slots += groups.pop(0).slots
            for slot in slots:
                slot.width = 0
            slots[0].width = len(slots)
            slots[0].declared = Call("Rectangle" if len(slots) == 4 else "Place", **options)
            self._places.append(_Group(part, slots))

    # Declaring them.

    def declare(self) -> None:
        """Set the board's frame, and each place's promises."""
        draft, frame = self._draft, self._frame
        if frame.sides:
            draft.options["sides"] = tuple(s.name + " + 1" * frame.reach for s in frame.sides)
        numbers = [slot for slot in draft.singles.values() if slot.kind == "int"]
        for one, other in pairwise(numbers if not (draft.grid or self._places) else ()):
            if one.name == "rows":  # an argument's name, which a format takes for the board's side
                draft.options["sides"] = one.name, other.name
                one.is_size = other.is_size = True
        if self._is_plane:
            draft.options["plane"] = self._plane()
        elif self._places and frame.origin != (0 if draft.is_json else 1):
            draft.options["origin"] = frame.origin
        if frame.column_first:
            draft.options["column_first"] = True
        for at, group in enumerate(self._places):
            if len(group.slots) == 2:
                self._promise_of_place(group, self._places[:at])
            else:
                self._promise_of_rectangle(group)

    def _plane(self) -> tuple[Any, Any]:
        draft = self._draft
        slots = [slot for group in self._places for slot in group.slots]
        measure = Measure(
            "plane",
            "Each coordinate",
            lambda case: [1, *(value for slot in slots for value in slot.values(case))],
            lambda bound, _: bound if isinstance(bound, int) and abs(bound) < 2**60 else None,
        )
        least, most = draft.ledger.seen(measure.values)
        stated = {draft.stated(slot.given) for slot in slots}
        is_shared = len({each[:2] for each in stated}) == 1
        said = min(stated) if is_shared and all(each.quote for each in stated) else Stated()
        return draft.ledger.limits(measure, (least, max(most, 2)), said)

    def _cells(self, group: _Group) -> Callable[[Case], list[tuple[int, int]]]:
        """A place's cells in a case, counted from 0."""
        frame = self._frame
        rows, columns = group.slots[::-1] if frame.column_first else group.slots

        def cells(case: Case) -> list[tuple[int, int]]:
            pairs = zip(rows.values(case), columns.values(case), strict=True)
            return [(row - frame.origin, column - frame.origin) for row, column in pairs]

        return lambda case: case.remembered(f"cells of {rows.id}", lambda: cells(case))

    def _promise_of_place(self, group: _Group, earlier: list[_Group]) -> None:
        draft, (part, (slot, _)), cells = self._draft, group, self._cells(group)
        subject, promise = _subject(group), draft.ledger.promise
        is_query = bool(part.options.get("prints") or part.kinds)
        assert slot.declared
        never: list[Any] = []
        self._promise_of_ground(group)
        if part.shape == "list" and not (draft.grid or self._is_plane or part.kinds):
            for corner, where in (((1, 1), "top left"), ((-1, -1), "bottom right")):

                def avoids(case: Case, is_first: bool = corner == (1, 1)) -> bool:
                    rows, columns = self._sides(self._frame, case)
                    return ((0, 0) if is_first else (rows - 1, columns - 1)) not in cells(case)

                sentence = f"{subject} is never the {where} cell."
                if promise(f"never:{slot.id}:{where}", sentence, avoids, len(part.fields) == 1):
                    never.append(corner)
        for other in (other for other in earlier if len(other.slots) == 2):
            theirs, is_same_record = self._cells(other), other.part is part
            if is_same_record and other.slots[0].only != slot.only:
                continue
            if not is_same_record and other.part.shape != "line":
                continue

            def differs(case: Case, theirs: Any = theirs, pairs: bool = is_same_record) -> bool:
                if pairs:
                    return all(a != b for a, b in zip(cells(case), theirs(case), strict=True))
                return set(cells(case)).isdisjoint(theirs(case))

            name = other.slots[0].name
            sentence = f"{subject} is never the same cell as {name}."
            if promise(f"never:{slot.id}:{other.slots[0].id}", sentence, differs, not is_query):
                never.append(name)
        if never:
            slot.declared.options["never"] = never
        if part.shape == "list" and not part.kinds and "distinct" not in part.options:
            is_distinct = promise(
                f"distinct:{slot.id}",
                f"{subject} is never the same cell twice.",
                lambda case: len(set(cells(case))) == len(cells(case)),
                not is_query and sum(field.width == 2 for field in part.fields) == 1,
                "" if is_query else draft.claim("distinct", slot.given, part.given),
            )
            if is_distinct:
                part.options["distinct"] = len(part.fields) == 1 or slot.name

    def _promise_of_ground(self, group: _Group) -> None:
        """A place may be on some kinds of cell only."""
        draft, grid, slot, cells = self._draft, self._draft.grid, group.slots[0], self._cells(group)
        if grid is None or grid.layered or len(grid.slots) > 1:
            return

        def under(case: Case) -> set[Any]:
            return {grid.rows(case)[row][column] for row, column in cells(case)}

        seen, id, subject = set().union(*map(under, draft.cases)), f"on:{slot.id}", _subject(group)
        assert slot.declared
        if grid.shape == "chars" and seen and seen != set(grid.cells):
            on = "".join(cell for cell in grid.cells if cell in seen)
            is_likely = "#" not in on and (on == grid.cells[0] or "#" in grid.cells)
            sentence = f"{subject} is on a cell that holds {listed(on, 'or')}."
            if draft.ledger.promise(id, sentence, lambda case: under(case) <= seen, is_likely):
                slot.declared.options["on"] = on
        elif grid.shape == "numbers" and group.part.shape == "line":
            least, most = draft.ledger.seen(grid.slots[0].values)
            # A wall is a -1, or one of the only two values.
            walls = {-1} if least == -1 else {0, 1} - seen if (least, most) == (0, 1) else set()
            for wall in walls:
                sentence = f"{subject} is never on a cell that holds {wall}."
                if draft.ledger.promise(id, sentence, lambda c: walls.isdisjoint(under(c)), True):
                    draft.conditions.append(f"board[board[{slot.name!r}]] != {wall}")

    def _promise_of_rectangle(self, group: _Group) -> None:
        draft, (a, b, c, d) = self._draft, group.slots
        assert a.declared
        pairs = ((a, b), (c, d)) if a.declared.options else ((a, c), (b, d))
        order = draft.order(*pairs[0])
        if draft.ledger.promise(
            f"strict:{a.id}",
            f"{_subject(group)} has corners that share no row and no column.",
            partial(rise, pairs=pairs, by=1),
            likely=order is None and not draft.grid,
            quote=order.text if order and order.strict else "",
        ):
            a.declared.options["strict"] = True


def _covered(groups: list[_Group]) -> int:
    return sum(len(slots) * (2 if part.shape == "list" else 1) for part, slots in groups)


def _subject(group: _Group) -> str:
    part, name = group.part, group.slots[0].name
    if part.shape == "line":
        return name
    return f"Each of {name}" if name == part.name else f"{name} in {part.name}"
