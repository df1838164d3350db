"""Putting the interpreter back as it was before a run. A fresh one is the only sure way."""

import builtins
import gc
import os
import signal
import sys
from typing import Any

_LISTS = ("path", "argv", "meta_path", "path_hooks")
_SIGNALS = (signal.SIGINT, signal.SIGALRM)


class Snapshot:
    """The namespaces of all loaded modules, and the interpreter's settings."""

    def __init__(self) -> None:
        self._modules = sys.modules
        self._loaded: dict[str, Any] = {}
        self._spaces: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
        for name, module in list(sys.modules.items()):
            self._keep(name, module)
        self._environment = dict(os.environ)
        self._handlers = {number: signal.getsignal(number) for number in _SIGNALS}
        self._builtins = (vars(builtins), dict(vars(builtins)))
        self._lists = [(getattr(sys, name), list(getattr(sys, name))) for name in _LISTS]
        self._limits = (sys.getrecursionlimit(), sys.get_int_max_str_digits())

    def restore_builtins(self) -> None:
        """Needs no built-in name itself, since the program may have replaced any."""
        space, saved = self._builtins
        space.update(saved)
        for name in space.keys() - saved.keys():
            del space[name]

    def restore(self) -> None:
        """Everything else."""
        self._keep_lazy_imports()
        for space, saved in self._spaces.values():
            try:
                unchanged = space == saved
            except Exception:
                unchanged = False
            if not unchanged:
                space.update(saved)
                for name in space.keys() - saved.keys():
                    del space[name]
        for name in self._modules.keys() - self._loaded.keys():
            del self._modules[name]
        self._modules.update(self._loaded)
        for current, saved_list in self._lists:
            current[:] = saved_list
        sys.settrace(None)
        sys.setprofile(None)
        sys.setrecursionlimit(self._limits[0])
        sys.set_int_max_str_digits(self._limits[1])
        gc.enable()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        for name in ("random", "numpy.random"):
            if name in self._loaded:
                self._loaded[name].seed()

    def _keep(self, name: str, module: Any) -> None:
        self._loaded[name] = module
        if hasattr(module, "__dict__") and module is not builtins:
            self._spaces[name] = (vars(module), dict(vars(module)))

    def _keep_lazy_imports(self) -> None:
        """NumPy imports its parts on first use, and can't do so twice. They need their own too."""
        new = self._modules.keys() - self._loaded.keys()
        if not any(name.startswith("numpy") for name in new):
            return
        for name in sorted(new):
            self._keep(name, self._modules[name])
            package, _, last = name.rpartition(".")
            if package in self._spaces and last in self._spaces[package][0]:
                space, saved = self._spaces[package]
                saved[last] = space[last]
