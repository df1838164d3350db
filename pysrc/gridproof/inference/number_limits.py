"""The limits of every number."""

from collections.abc import Callable, Iterator
from functools import partial
from keyword import iskeyword
from typing import Any

from gridproof.inference.draft import Call, Draft, Part, Slot, rise, subject_of
from gridproof.inference.layout import Case, variables_of
from gridproof.inference.ledger import Measure, Stated
from gridproof.inference.lengths import USUAL_COUNT, USUAL_SIDE
from gridproof.inference.limit_text import Bound, names_in


class NumberLimits:
    """Declares numbers in the order of the input, since a limit may use an earlier name."""

    def __init__(self, draft: Draft, equal: dict[str, str]) -> None:
        self._draft = draft
        self._ledger = draft.ledger
        self._equal = {draft.singles[one]: draft.singles[other] for one, other in equal.items()}
        self._uses: dict[str, set[str]] = {}  # the names that each single number's limits use

    def declared(self, part: Part, slot: Slot) -> Call:
        """The field's declaration."""
        draft, ledger = self._draft, self._ledger
        if twin := self._equal.get(slot):
            slot.limits = twin.limits
            self._uses[slot.name] = {twin.name}
            return Call("Int", twin.name, twin.name)
        stated = draft.stated(slot.given, slot.kind == "real")
        also = [] if slot.is_size or slot.kind == "real" else self._odd_ones(part, slot, stated)

        def values(case: Case) -> list[Any]:
            return [v for v in slot.values(case) if v not in also] if also else slot.values(case)

        measure = Measure(
            f"limits:{slot.id}",
            subject_of(part, slot),
            values,
            self._judge(part, slot),
            slot.is_size,
        )
        stated = ledger.usable(measure, stated)
        if slot.is_size and stated.high is None:
            stated = self._under_a_cap(slot, stated)
        least, most = ledger.seen(values)
        if slot.kind == "real":
            tokens = (token for case in draft.cases for token in slot.tokens(case))
            places = max(len(token.partition(".")[2]) for token in tokens)
            low, high = ledger.limits(measure, (least, most), stated)
            if part.shape == "line":
                slot.limits = low, high
                low, high = self._in_stated_order(slot, low, high, step=f"{10**-places:.{places}f}")
            return Call("Real", low, high, places=places)
        if not stated.quote and (powers := self._powers_of_two(part, slot)):
            return powers
        guessed = self._guessed_size(slot, least, most) if slot.is_size else (min(least, 1), most)
        low, high = slot.limits = ledger.limits(measure, guessed, stated)
        is_mine = ledger.assumptions[measure.id].origin == "you"
        if stated.high is None and not is_mine:
            high = self._under_another(part, slot, low, high)
        if part.shape != "line":
            low = self._over_an_earlier(part, slot, low)
            low, high = self._beside_its_twin(part, slot, low, high)
        else:
            low, high = self._in_stated_order(slot, low, high)
            self._uses[slot.name] = {*names_in(low), *names_in(high)}
        return Call("Int", low, high, **({"also": also} if also else {}))

    def _under_a_cap(self, slot: Slot, stated: Stated) -> Stated:
        """A limit on `n*m` is also one on `n`."""
        for limit in self._draft.statement.limits:
            most = self._draft.in_own_names(limit.high)
            if slot.given in limit.subject.replace(" ", "").split("*") and isinstance(most, int):
                return Stated(stated.low, most, stated.quote or limit.text)
        return stated

    def _judge(self, part: Part, slot: Slot) -> Callable[[Bound, Case], float | None]:
        """What works out a limit of this slot, and refuses one that a format could not have."""
        draft = self._draft
        allowed = {
            other.name
            for other in draft.singles.values()
            if other.width == 1 and other is not slot and other.kind in ("int", slot.kind)
            if slot.name not in self._all_used_by(other.name)
            if not (other.declared and other.declared.options.get("also"))
        }
        if draft.grid and not slot.is_size:
            allowed |= {"rows", "columns"}

        def value_of(bound: Bound, case: Case) -> float | None:
            value = draft.value_of(bound, case) if names_in(bound) <= allowed else None
            return value if isinstance(value, int) or slot.kind == "real" else None

        return value_of

    def _all_used_by(self, name: str) -> set[str]:
        own = self._uses.get(name, set())
        return own.union(*map(self._all_used_by, own))

    def _guessed_size(self, slot: Slot, least: float, most: float) -> tuple[Bound, Bound]:
        draft = self._draft
        own = next(name for name, single in draft.singles.items() if single is slot)
        users = [part for part in draft.parts if own in part.section.variables]
        lengths = [n for part in users for n in part.section[1:4] if own in variables_of(n)]
        grids = [part for part in users if part.is_grid]
        is_square = any(
            own in variables_of(p.section.height) & variables_of(p.section.width) for p in grids
        )
        is_side = bool(grids or (draft.sides and slot in draft.sides))
        is_layers = any(part.layered and part.layered[0] == own for part in grids)
        fewest = 1 + (is_square and own in lengths)
        if draft.grid in grids and not is_layers and own in lengths:
            fewest = max(fewest, draft.least_side)
        fewest = max(
            fewest, *(1 + int(n[-1]) for n in lengths if n in (f"{own} - 1", f"{own} - 2")), 0
        )
        usual = (
            4 if any("**" in n for n in lengths if n) else USUAL_SIDE if is_side else USUAL_COUNT
        )
        return min(least, fewest), max(most, usual)

    def _odd_ones(self, part: Part, slot: Slot, stated: Stated) -> list[int]:
        """A -1 among numbers that are otherwise not negative is a mark, such as a wall."""
        if part.has_zero_diagonal and stated.low != 0:
            return [0]
        seen = {value for case in self._draft.cases for value in slot.values(case)}
        is_mark = min(seen, default=0) == -1 and max(seen) > 1 and part.shape != "line"
        is_below = stated.low is None or (isinstance(stated.low, int) and stated.low >= 0)
        return [-1] if is_mark and is_below else []

    def _powers_of_two(self, part: Part, slot: Slot) -> Call | None:
        def test(case: Case) -> bool:
            return all(value >= 0 and not value & (value - 1) for value in slot.values(case))

        seen = sorted({value for case in self._draft.cases for value in slot.values(case)})
        if (
            part.shape != "numbers"
            or len(seen) < 3
            or seen[-1] < 4
            or "permutation" in part.options
        ):
            return None
        sentence = f"{subject_of(part, slot)} is a power of two{', or 0' * (seen[0] == 0)}."
        if self._ledger.promise(f"powers:{slot.id}", sentence, test, seen[-1] > 4 or 1 not in seen):
            least = min(value for value in seen if value)
            powers = [2**n for n in range(least.bit_length() - 1, seen[-1].bit_length())]
            return Call("OneOf", *([0] if seen[0] == 0 else []), *powers)
        return None

    def _under_another(self, part: Part, slot: Slot, low: Bound, high: Bound) -> Bound:
        """A number that never passes a size may be an index, or a count of something."""
        draft = self._draft
        if not isinstance(low, int) or not isinstance(high, int) or low < 0:
            return high
        if part.options.get("permutation") in (True, slot.name):
            return _counted_from(low, self._count_of(part))
        if part.is_grid and part.options.get("distinct"):
            return f"max({high}, {low} + 2*{self._count_of(part)})"
        if high <= 1:
            return high
        measure = Measure("", "", slot.values, draft.value_of)
        kept = [
            (sum(draft.value_of(bound, case) for case in draft.cases), bound, most)
            for bound, most in self._ceilings(part, slot, low)
            if self._ledger.keeps(measure, bound, is_high=True)
        ]
        if not kept:
            return high
        _, bound, most = min(kept, key=lambda found: found[0])
        reaches = sum(draft.value_of(bound, case) in slot.values(case) for case in draft.cases)
        is_on = self._ledger.promise(
            f"under:{slot.id}",
            f"{subject_of(part, slot)} is at most {bound}.",
            lambda case: max(slot.values(case), default=0) <= draft.value_of(bound, case),
            likely=not part.is_grid or reaches == len(draft.cases) > 1,
        )
        if not is_on:
            return high
        return bound if isinstance(most, int) and most <= high else f"min({bound}, {high})"

    def _ceilings(self, part: Part, slot: Slot, low: int) -> Iterator[tuple[str, Bound | None]]:
        """Formulas that could limit the slot, each with the most that it can be."""
        draft = self._draft
        others = [
            other
            for other in draft.singles.values()
            if other.limits and isinstance(other.limits[0], int) and other.limits[0] >= max(low, 1)
            if other.declared and not other.declared.options and not iskeyword(other.name)
            if slot.name not in self._all_used_by(other.name)
            if other.is_size or part.shape != "line"
        ]
        if slot.is_size:  # a second square may have to fit in the first
            squares = [
                p.section.height
                for p in draft.parts
                if p.is_grid and p.section.height == p.section.width
            ]
            sides = [draft.singles[name] for name in squares if name in draft.singles]
            others = [other for other in others if other in sides and slot in sides]
        for other in others:
            assert other.limits
            most = other.limits[1]
            if low == 0:
                yield f"{other.name} - 1", most - 1 if isinstance(most, int) else None
            yield other.name, most
        if draft.grid and not slot.is_size and part.shape != "numbers":
            less = " - 1" * (low == 0)
            if draft.is_json:
                is_column = (slot.given or "").lower().endswith(("c", "col", "y"))
                sides_in_turn = ("columns", "rows") if is_column else ("rows", "columns")
                yield from ((f"{side}{less}", None) for side in sides_in_turn[:1])
            yield "rows*columns", None

    def _count_of(self, part: Part) -> str:
        if part.is_grid:
            own = part is self._draft.grid
            rows, columns = (
                ("rows", "columns")
                if own
                else (f"({part.options[side]})" for side in ("rows", "columns"))
            )
            return f"{rows}*{columns}"
        return str(part.length)

    def _over_an_earlier(self, part: Part, slot: Slot, low: Bound) -> Bound:
        """The end of a range is never less than its start, and a floor is under its ceiling."""
        draft = self._draft
        at = part.slots.index(slot)
        for other in part.slots[max(0, at - 2) : at][::-1]:
            order = draft.order(other, slot)
            if not (other.limits and slot.limits and other.only == slot.only and other.declared):
                continue
            if other.declared.options or (not order and other is not part.slots[at - 1]):
                continue
            records = sum(len(slot.values(case)) for case in draft.cases)
            is_alike = (
                other.limits[0] == slot.limits[0]
                and records > 1
                and not draft.stated(slot.given).quote
            )

            subject, id = subject_of(part, slot), f"{slot.id}:{other.id}"
            quote = order.text if order else ""
            sentence = f"{subject} is at least {other.name}."
            if self._ledger.promise(
                f"over:{id}", sentence, partial(rise, pairs=[(other, slot)]), is_alike, quote
            ):
                is_strict = self._ledger.promise(
                    f"strictly over:{id}",
                    f"{subject} is more than {other.name}.",
                    partial(rise, pairs=[(other, slot)], by=1),
                    likely=not order,
                    quote=quote if order and order.strict else "",
                )
                return f"{other.name} + 1" if is_strict else other.name
        return low

    def _beside_its_twin(
        self, part: Part, slot: Slot, low: Bound, high: Bound
    ) -> tuple[Bound, Bound]:
        """A grid or a row may stay under the one before it, as a floor does, or over it."""
        draft = self._draft
        twin = draft.parts[draft.parts.index(part) - 1]
        is_twin = twin.index < part.index and twin.section == part.section
        if (
            not is_twin
            or iskeyword(twin.name)
            or len(part.slots) != 1
            or not part.section.variables
        ):
            return low, high
        [other] = twin.slots
        if not (other.limits and other.declared and slot.limits) or other.declared.options:
            return low, high
        if (
            part.options.keys() - {"rows", "columns", "layers"}
            or draft.ledger.seen(slot.values)[1] < 2
        ):
            return low, high
        is_likely = sum(len(slot.values(case)) for case in draft.cases) > 5
        for is_under, pair in ((True, (slot, other)), (False, (other, slot))):
            end = "most" if is_under else "least"
            sentence = f"{subject_of(part, slot)} is at {end} that of {twin.name}."
            quote = order.text if (order := draft.order(*pair)) else ""
            if self._ledger.promise(
                f"twin:{slot.id}:{is_under}",
                sentence,
                partial(rise, pairs=[pair]),
                is_likely,
                quote,
            ):
                if is_under:
                    return _wider(low, other.limits[0], min), f"min({high}, {twin.name})"
                return f"max({low}, {twin.name})", _wider(high, other.limits[1], max)
        return low, high

    def _in_stated_order(
        self, slot: Slot, low: Bound, high: Bound, step: str = "1"
    ) -> tuple[Bound, Bound]:
        """Apply a chain such as `1 ≤ a ≤ b ≤ n` to the later of its two single numbers."""
        draft = self._draft
        earlier = {
            s.given: s
            for s in draft.singles.values()
            if s.limits and s is not slot and s.kind == slot.kind
        }
        for lesser, greater, is_strict, quote in draft.statement.orders:
            other = earlier.get(lesser if greater == slot.given else greater)
            if other is None or slot.given not in (lesser, greater):
                continue
            if other.name in names_in(low) | names_in(high) or slot.name in self._all_used_by(
                other.name
            ):
                continue
            is_over = greater == slot.given
            bound = other.name + f" {'+' if is_over else '-'} {step}" * is_strict
            measure = Measure("", "", slot.values, draft.value_of)
            if self._ledger.keeps(measure, bound, is_high=not is_over):
                sentence = f"{slot.name} is at {'least' if is_over else 'most'} {bound}."
                id = f"order:{slot.id}:{other.id}"
                if self._ledger.promise(id, sentence, lambda case: True, True, quote):
                    low, high = (
                        (f"max({low}, {bound})", high)
                        if is_over
                        else (low, f"min({high}, {bound})")
                    )
            else:
                self._ledger.note_breach(quote)
        return low, high


def _wider(one: Bound, other: Bound, pick: Callable[[int, int], int]) -> Bound:
    """The limit that leaves room for both, so that no range between them is empty."""
    if isinstance(one, int) and isinstance(other, int):
        return pick(one, other)
    return one if one == other else f"{pick.__name__}({one}, {other})"


def _counted_from(low: int, count: str) -> str:
    return count if low == 1 else f"{count} - 1"
