"""Calling one plugin's hooks, and checking what they give."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, Final

import pluggy

from .._model.cards import Hero, Item, Keyword, Rune
from .._model.checks import hint, nearest, shown
from . import hooks
from .files import PackFile

_OFFERS: Final[dict[str, type]] = {
    "dotarules_heroes": Hero,
    "dotarules_items": Item,
    "dotarules_runes": Rune,
    "dotarules_keywords": Keyword,
    "dotarules_effects": type,
}
_PREFIX: Final = f"{hooks.PROJECT}_"


def failure(doing: str, error: BaseException) -> ValueError:
    return ValueError(f"{doing} failed: {type(error).__name__}: {error}")


def offers(plugin: object) -> list[Any]:
    """Give a plugin's cards and classes, or raise a ``ValueError`` that says what is wrong."""
    if isinstance(plugin, str | os.PathLike):
        raise ValueError(
            f"{shown(os.fspath(plugin))} is not a plugin: give read_pack(path) instead"
        )
    manager = _manager_of(plugin)
    offered: list[Any] = []
    for name, kind in _OFFERS.items():
        hook = getattr(manager.hook, name)
        if not hook.get_hookimpls():
            continue
        try:
            results = [list(r) if inspect.isgenerator(r) else r for r in hook() or [None]]
        except (Exception, SystemExit) as error:
            raise failure(name, error) from error
        wanted = "classes" if kind is type else f"{kind.__name__} cards"
        for result in results:
            if not isinstance(result, list | tuple):
                raise ValueError(f"{name} must return a list of {wanted}, not {shown(result)}")
            for member in result:
                # A save would bring a subclass of a card back as its base class.
                if not (isinstance(member, type) if kind is type else type(member) is kind):
                    raise ValueError(f"{name} must return only {wanted}, not {shown(member)}")
            offered += result
    if not offered:
        for name, value in getattr(plugin, "__dict__", {}).items():
            if isinstance(value, PackFile):
                raise ValueError(f"it offers nothing: end its entry point with ':{name}'")
        raise ValueError(f"it offers nothing: no hook among {', '.join(_OFFERS)} returns anything")
    return offered


def _manager_of(plugin: object) -> pluggy.PluginManager:
    # A manager for each pack, so that no pack can wrap or reorder another's results.
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    try:
        manager.register(plugin, "pack")
        overlooked = {
            name: function
            for name in dir(plugin)
            if name.startswith(_PREFIX) and manager.parse_hookimpl_opts(plugin, name) is None
            if callable(function := getattr(plugin, name, None))
        }
        marked = {name: _plain(f) for name, f in overlooked.items() if _mark_of(f) is not None}
        if marked:
            manager.register(SimpleNamespace(**marked), "wrapped")
    except Exception as error:
        raise failure("registering its hooks", error) from error
    for name, hook in sorted(vars(manager.hook).items()):
        if name not in _OFFERS and not all(impl.optionalhook for impl in hook.get_hookimpls()):
            raise ValueError(f"there is no hook {name!r}{hint(name, _OFFERS)}")
    for name in sorted(overlooked.keys() - marked.keys()):
        if nearest(name.removeprefix(_PREFIX), [hook.removeprefix(_PREFIX) for hook in _OFFERS]):
            advice = "" if name in _OFFERS else hint(name, _OFFERS)
            raise ValueError(f"{name} is not marked with @dotarules.hookimpl{advice}")
    return manager


def _mark_of(function: object) -> Any:
    return getattr(function, f"{hooks.PROJECT}_impl", None)


def _plain(marked: Callable[[], object]) -> Callable[[], object]:
    """Stand in for a hook under ``functools.cache`` or the like, which pluggy 1.7 passes over."""

    def plain() -> object:
        return marked()

    hooks.hookimpl(plain, **_mark_of(marked))
    return plain
