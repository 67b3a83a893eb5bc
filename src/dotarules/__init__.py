"""The rules of *DOTA The Card Game*, Jefferson940's two-player board game.

Everything public is here, or in :mod:`dotarules.effects`, :mod:`dotarules.rules` or
:mod:`dotarules.testing`.
"""

import importlib as _importlib
import pkgutil as _pkgutil
import re as _re

# Building the attrs classes takes a while, so each module is imported when one of its names is
# first asked for: a damage calculator never pays for the game, nor a pack for JSON.
_STUB = (_pkgutil.get_data(__name__, "__init__.pyi") or b"").decode()
_MODULES = {name: module for module, name in _re.findall(r"from (\S+) import (\w+)", _STUB)}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if _MODULES[name] == ".":
        return _importlib.import_module(f".{name}", __name__)
    return globals().setdefault(
        name, getattr(_importlib.import_module(_MODULES[name], __name__), name)
    )


def __dir__() -> list[str]:
    return sorted({*__all__, *(name for name in globals() if name.startswith("__"))})
