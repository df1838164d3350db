"""Reads a pasted statement, or part of one."""

from .facts import Alphabet, Claim, Count, Doubt, Limit, Order, Statement
from .reading import read_statement

__all__ = [
    "Alphabet",
    "Claim",
    "Count",
    "Doubt",
    "Limit",
    "Order",
    "Statement",
    "read_statement",
]
