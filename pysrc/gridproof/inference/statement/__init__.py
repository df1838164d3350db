"""Reads a pasted statement, or part of one."""

from .facts import Alphabet, Claim, Count, Doubt, Limit, Order, Sample, Statement
from .reading import read_statement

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
