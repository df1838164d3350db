"""The depth-first walk that solves every game. It keeps its own stack, so depth is no limit."""

from collections.abc import Callable, Iterator
from typing import Any

from gridproof.rules.states import require_room
from gridproof.rules.wording import in_words
from gridproof.support.errors import GridproofError

# Yields each position whose value it needs first, and then stores the value of its own.
Evaluation = Callable[[Any], Iterator[Any]]


class Walk:
    """Evaluates positions, children first, and stops at a cycle or at too many positions."""

    def __init__(self, words: Callable[[Any], str] = in_words) -> None:
        self._words = words
        self._finished = 0

    def run(self, root: Any, evaluate: Evaluation) -> None:
        """Evaluate the root, and all that it needs."""
        current = evaluate(root)
        waiting: list[Iterator[Any]] = []
        line = {root: None}  # the positions from the root to the current one
        while True:
            for child in current:
                if child in line:
                    raise GridproofError(
                        f"the game has a cycle: the position {self._words(child)} can be reached "
                        "from itself, so play might never end"
                    )
                line[child] = None
                waiting.append(current)
                current = evaluate(child)
                require_room(self._finished + len(line))
                break
            else:
                self._finished += 1
                if not waiting:
                    return
                line.popitem()
                current = waiting.pop()
