"""Reads a pasted statement, or part of one."""

from collections.abc import Mapping

from .facts import Alphabet, Claim, Count, Doubt, Limit, Order, Sample, Statement

__all__ = [
    "Alphabet",
    "Claim",
    "Count",
    "Doubt",
    "Limit",
    "Order",
    "Sample",
    "Statement",
    "read_statement",
]


def read_statement(text: str, answers: Mapping[str, object] | None = None) -> Statement:
    """What the text tells. `answers` settles the doubts of an earlier reading, by their ids."""
    is_block = "_" in text and not any(sign in text for sign in ("≤", "<", "\\le"))
    return Statement(format_block=text.strip("\n") if is_block else None)
