"""Works out a problem file from samples, and from as much of the statement as is given."""

from gridproof.inference.findings import (
    Assumption,
    Choices,
    Doubt,
    InferenceError,
    Option,
    Sample,
    Span,
)
from gridproof.inference.guess import Guess, infer

__all__ = [
    "Assumption",
    "Choices",
    "Doubt",
    "Guess",
    "InferenceError",
    "Option",
    "Sample",
    "Span",
    "infer",
]
