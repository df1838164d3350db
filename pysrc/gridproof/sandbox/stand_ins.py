"""Standard modules that the site lacks. Editors add such imports, and programs never use them.

So the import works, and the first use is a limit of the browser.
"""

import sys
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any, NoReturn

from .endings import FILE, Unsupported
from .modules import RETIRED

# Trimmed from the site's download, though other standard modules import them.
_TRIMMED = frozenset({"_pyrepl", "dbm", "pydoc_data", "wsgiref", "xml", "xmlrpc"})
# Other standard modules try these and do without, so only the program gets a stand-in.
_ABSENT = RETIRED | {
    "_hashlib", "_multiprocessing", "_pydecimal", "_tkinter", "curses", "ensurepip", "grp",
    "idlelib", "pwd", "readline", "syslog", "tkinter", "turtle", "turtledemo", "venv",
}  # fmt: skip


class StandIn(ModuleType):
    """A module, or anything in it."""

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn(f"{self.__name__}.{name}")

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Unsupported(f"{self.__name__} is not available in a browser")

    __call__ = __bool__ = __iter__ = __getitem__ = __index__ = __mro_entries__ = _refuse


class Finder:
    """For the end of `sys.meta_path`, where it hears only of modules that were not found."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package in _TRIMMED or (package in _ABSENT and _program_is_importing()):
            loader: Any = self
            return ModuleSpec(name, loader, is_package=True)
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return StandIn(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """A stand-in has no code."""


def _program_is_importing() -> bool:
    frame: FrameType | None = sys._getframe(2)
    while frame and "importlib" in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None and frame.f_code.co_filename == FILE
