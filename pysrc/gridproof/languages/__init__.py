"""The languages that Gridproof knows. Each turns a source, as it is submitted, into a program."""

from gridproof.languages.c_family import C, Cpp
from gridproof.languages.go import Go
from gridproof.languages.java import Java
from gridproof.languages.kotlin import Kotlin
from gridproof.languages.protocol import Language, Prepared
from gridproof.languages.python import Python
from gridproof.languages.rust import Rust
from gridproof.model.problem import Problem
from gridproof.support.words import joined

# Of two that a text looks equally like, the earlier is taken.
LANGUAGES: tuple[Language, ...] = (Python(), Cpp(), C(), Java(), Rust(), Go(), Kotlin())


def detect(text: str) -> Language:
    """The language that the text is most like. It is Python if nothing points to another."""
    return max(LANGUAGES, key=lambda language: language.likeness(text))


def by_name(name: str) -> Language | None:
    """From a name such as `cpp`."""
    return next((language for language in LANGUAGES if language.name == name), None)


def by_suffix(suffix: str) -> Language | None:
    """From the end of a file's name, such as `.cc`."""
    return next((language for language in LANGUAGES if suffix.lower() in language.suffixes), None)


def usual_suffixes() -> str:
    """One for each language, as in `.py, .cpp or .c`."""
    return joined((language.suffixes[0] for language in LANGUAGES), "or")


def prepare(text: str, problem: Problem, language: Language | None = None) -> Prepared:
    """What to build for this source. Raises CompileError or GridproofError."""
    return (language or detect(text)).prepare(text.removeprefix("\ufeff"), problem)
