"""Turns comparisons, and limits in words, into one limit for each subject."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from .bounds import moved, names_in, value_of, with_powers, with_products
from .chains import DOTS, NAME, Chain, Term, chains_in, name_of
from .doubting import Doubts
from .facts import Claim, Limit, Order
from .worded import OVER_CASES, worded_limits

_TEST_SET = re.compile(r"\W*((?:small|large) (?:data ?set|input)(?: \d)?|test set \d)", re.I)
# A limit that holds only sometimes, or only for a part of the score.
_CONDITIONAL = re.compile(
    r"\W*(?:if|when|subtask|inputs? \d|test cases? \d|for (?:at least |at most )?\d+ ?%)\b", re.I
)
_RECORD = re.compile(rf"(\w{{1,30}})(?:\[\w\])? ==? [\[(]({NAME}(?:, ?{NAME}){{1,7}})[\])]")
_INDICES = {"i", "j"}
_MOST_CHAINS = 300


class Limits:
    """What the comparisons of a statement say."""

    def __init__(self, doubts: Doubts, may_be_flat: bool) -> None:
        self._doubts = doubts
        self._may_be_flat = may_be_flat
        self._found: list[Limit] = []
        self._chains_left = _MOST_CHAINS
        self._lengths: list[list[str]] = []
        self.orders: list[Order] = []
        self.claims: list[Claim] = []
        self.sizes: dict[str, str] = {}

    def read(self, lines: Iterable[str]) -> None:
        """Take the limits from the Input section or the constraints."""
        for line in lines:
            if not _CONDITIONAL.match(line) and self._chains_left > 0:
                self._found += worded_limits(line)
                for chain in self._chains(line):
                    self._take(chain, line)

    def read_story(self, lines: Iterable[str]) -> None:
        """A story compares many things. Only a new name in brackets, with a number, is a limit."""
        known = {limit.subject for limit in self._found}
        for line in lines:
            for chain in self._chains(line):
                subjects = {term.formula for group in chain.groups for term in group}
                is_aside = line[: chain.start].rstrip().endswith(("(", ",", "and"))
                has_number = not names_in(chain.groups[-1][0].formula) or len(chain.groups) > 2
                if is_aside and has_number and "=" not in chain.relations and not subjects & known:
                    self._take(chain, line)

    def merged(self) -> tuple[Limit, ...]:
        """One limit for each subject, which keeps all that was said of it."""
        known = {limit.subject for limit in self._found if not limit.over_cases} | set(self.sizes)
        merged: dict[tuple[str, bool], Limit] = {}
        for found in self._found:
            limit = self._worked_out(found, known)
            same = next((each for each in self._lengths if limit.subject in each), [limit.subject])
            for subject in same if limit.low or limit.high else ():
                key, limit = (subject, limit.over_cases), limit._replace(subject=subject)
                merged[key] = _both(merged[key], limit) if key in merged else limit
        return tuple(merged.values())

    def _chains(self, line: str) -> Iterator[Chain]:
        for chain in chains_in(line) if self._chains_left > 0 else ():
            self._chains_left -= 1
            yield chain

    def _worked_out(self, limit: Limit, known: set[str]) -> Limit:
        def bound(formula: str | None, by: int) -> str | None:
            if formula is None:
                return None
            if self._may_be_flat:
                formula = with_powers(formula, limit.text, self._doubts)
            return moved(with_products(formula, known), by)

        return limit._replace(
            subject=with_products(limit.subject, known),
            low=bound(limit.low, limit.strict[0]),
            high=bound(limit.high, -limit.strict[1]),
        )

    def _take(self, chain: Chain, line: str) -> None:
        groups, relations, text = chain.groups, chain.relations, line[chain.start : chain.end]
        groups, relations = self._without_equals(groups, relations, text)
        if not relations:
            return
        if set(relations) <= {"≥", ">"}:
            groups, relations = groups[::-1], ["<" if r == ">" else "≤" for r in relations[::-1]]
        if not set(relations) <= {"≤", "<"}:
            return
        if any(term.formula == DOTS for group in groups for term in group):
            groups, relations = self._as_one_list(groups, relations, text)
        before = line[max(0, chain.start - 40) : chain.start]
        is_sum = bool(re.search(r"(?:∑|sum of) ?$", before))
        if is_sum and not (before.rstrip().endswith("∑") or OVER_CASES.search(line)):
            return
        for limit in _limits_of(groups, relations, text):
            uses_index = _INDICES & set(names_in(f"{limit.subject} {limit.low} {limit.high}"))
            if not uses_index and not (is_sum and limit.indexed):
                self._found.append(limit._replace(over_cases=is_sum))
        self.orders += _orders_of(groups, relations, text)

    def _without_equals(
        self, groups: list[list[Term]], relations: list[str], text: str
    ) -> tuple[list[list[Term]], list[str]]:
        """`1 ≤ n = len(a) ≤ 9` names a length, and what is left of it is `1 ≤ n ≤ 9`."""
        runs = [[groups[0]]]
        for relation, group in zip(relations, groups[1:], strict=True):
            if relation == "=":
                runs[-1].append(group)
            else:
                runs.append([group])
        for run in runs:
            if len(run) > 1:
                self._take_equal([term.formula for group in run for term in group], text)
        return [run[0] for run in runs], [relation for relation in relations if relation != "="]

    def _take_equal(self, formulas: list[str], text: str) -> None:
        """Only lengths are read, because `n = 3` is far more often an example than a limit."""
        lengths = [formula for formula in formulas if re.fullmatch(r"len\([^()]*\)", formula)]
        names = [formula for formula in formulas if formula.isidentifier()]
        others = [formula for formula in formulas if formula not in lengths + names]
        for name in names if lengths else ():
            self.sizes.setdefault(name, lengths[0])
        for length, other in product(lengths, others):
            self._found.append(Limit(length, other, other, text))
        if lengths and not others:
            joined = [each for each in self._lengths if set(each) & set(formulas)]
            self._lengths = [each for each in self._lengths if each not in joined]
            together = [formula for each in [*joined, formulas] for formula in each]
            self._lengths.append(list(dict.fromkeys(together)))

    def _as_one_list(
        self, groups: list[list[Term]], relations: list[str], text: str
    ) -> tuple[list[list[Term]], list[str]]:
        """`1 ≤ a1 < a2 < ... < an ≤ 9` limits each `a`, and says that they are sorted."""
        listed = [at for at, group in enumerate(groups) if names_in(group[0].formula)]
        if not listed:
            return [], []
        first = listed[0]
        name = groups[first][0].formula.rstrip("0123456789")
        last = max(at for at in listed if groups[at][0].formula.startswith(name))
        if last > first:
            self.claims.append(Claim("sorted", (name,), text))
            self.claims += [Claim("distinct", (name,), text)] * (relations[first] == "<")
        shorter = [*groups[:first], [Term(name, indexed=True)], *groups[last + 1 :]]
        return shorter, relations[:first] + relations[last:]


def _subjects(groups: list[list[Term]]) -> range:
    """Which groups of a rising chain are limited. The others are their bounds."""
    named = [bool(names_in(group[0].formula)) for group in groups]
    if len(groups) < 2:
        return range(0)
    if len(groups) == 2:
        return range(1) if named[0] else range(1, 2)
    starts_with_name = groups[0][0].formula.isidentifier() and not named[-1]
    return range(0 if starts_with_name else 1, len(groups) - 1)


def _limits_of(groups: list[list[Term]], relations: list[str], text: str) -> Iterator[Limit]:
    def is_bound(at: int) -> bool:
        return at not in subjects or not groups[at][0].formula.isidentifier()

    subjects = _subjects(groups)
    for at in subjects:
        below = next((each for each in range(at - 1, -1, -1) if is_bound(each)), None)
        above = next((each for each in range(at + 1, len(groups)) if is_bound(each)), None)
        low = None if below is None else groups[below][0].formula
        high = None if above is None else groups[above][0].formula
        strict = (
            below is not None and relations[below] == "<",
            above is not None and relations[above - 1] == "<",
        )
        for subject, indexed in groups[at]:
            limit = Limit(subject, low, high, text, indexed, strict=strict)
            is_only_an_order = (
                low is None and subject.isidentifier() and (high or "").isidentifier()
            )
            if names_in(subject) and not is_only_an_order:
                yield _without_bars(limit)


def _without_bars(limit: Limit) -> Limit:
    """`|s|` is a string's length, and `|x|` is a number's size."""
    barred = re.fullmatch(r"abs\((\w+)\)", limit.subject)
    if not barred:
        return limit
    if barred[1] in "sStT" or ((value_of(limit.low) or 0) > 0 and not limit.indexed):
        return limit._replace(subject=f"len({barred[1]})")
    if limit.high is None:
        return limit
    strict = (limit.strict[1], limit.strict[1])
    low = f"-({limit.high})" if re.search("[-+]", limit.high) else f"-{limit.high}"
    return limit._replace(subject=barred[1], low=low, strict=strict)


def _orders_of(groups: list[list[Term]], relations: list[str], text: str) -> Iterator[Order]:
    subjects = _subjects(groups) if len(groups) > 2 else range(len(groups))
    for at, after in pairwise(subjects):
        for (lesser, _), (greater, _) in product(groups[at], groups[after]):
            is_named = lesser.isidentifier() and greater.isidentifier()
            if is_named and lesser != greater and not {lesser, greater} & _INDICES:
                yield Order(lesser, greater, relations[at] == "<", text)


def _both(first: Limit, second: Limit) -> Limit:
    """The tighter bound on each side. A formula is taken to be tighter than a number."""

    def prefers_second(one: str | None, other: str | None, sign: int) -> bool:
        if one is None or other is None:
            return other is not None
        value, other_value = value_of(one), value_of(other)
        return value is not None and (other_value is None or sign * other_value > sign * value)

    below = second if prefers_second(first.low, second.low, 1) else first
    above = second if prefers_second(first.high, second.high, -1) else first
    return first._replace(
        low=below.low,
        high=above.high,
        text="; ".join(dict.fromkeys([below.text, above.text])),
        strict=(below.strict[0], above.strict[1]),
    )


def of_one_test_set(lines: list[str], doubts: Doubts) -> list[str]:
    """The common limits, and one test set's. A mix might allow what no set does."""
    common: list[str] = []
    sets: dict[str, list[str]] = {}
    current = common
    for line in lines:
        if heading := _TEST_SET.match(line):
            current = sets.setdefault(heading[1].capitalize(), [])
        current.append(line)
    if len(sets) < 2:
        return lines
    options = [(name, name) for name in reversed(sets)]
    return common + sets[doubts.ask("test set", "Which test set's limits should hold?", options)]


def records_in(lines: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """The names of a list's columns, as in `walls[i] = [row, col]`."""
    return {
        found[1]: tuple(name_of(name).formula for name in re.findall(NAME, found[2]))
        for line in lines
        for found in _RECORD.finditer(line)
    }
