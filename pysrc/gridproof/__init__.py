"""Gridproof: answers to grid problems, with proof.

The names in `api.py` are the whole public API. Import them from here, as docs/api.md shows. Every
other module is private.
"""

__version__ = "1.0.0"

TYPE_CHECKING = False  # importing `typing` would delay the command's handling of Ctrl-C
if TYPE_CHECKING:
    from gridproof.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Load the API on first use, so that the command is running before NumPy is imported."""
        from importlib import import_module

        api = import_module("gridproof.api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
        raise AttributeError(f"module 'gridproof' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
