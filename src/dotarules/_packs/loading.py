"""Finding packs, checking what they offer, and making a catalog of it."""

from __future__ import annotations

import inspect
import os
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final

import pluggy

from .._cards.cards import Hero, Item, Rune
from .._cards.catalog import Catalog, Mechanic, UnfitCard
from .._cards.custom_classes import check_classes
from .._cards.local_ids import qualified
from .._model.checks import LOCAL_ID, hint, require_type, shown
from .._model.errors import PackError
from . import hooks as _hooks
from .files import PackFile

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_OFFERS: Final[dict[str, type]] = {
    "dotarules_heroes": Hero,
    "dotarules_items": Item,
    "dotarules_runes": Rune,
    "dotarules_effects": type,
}


def load_catalog(
    packs: Iterable[str] | None = None,
    *,
    exclude: Iterable[str] = (),
    plugins: Mapping[str, object] | None = None,
) -> Catalog:
    """Build a catalog from packs. The result never depends on the order of installation.

    Args:
        packs: The installed packs to import. By default, all of them.
        exclude: Full ids of heroes, items and runes to leave out, or names of whole packs.
        plugins: Further packs by name: modules, objects, or results of :func:`read_pack`.

    Raises:
        PackError: A pack is missing or broken, or ``exclude`` names something unknown. The
            message names the cause, and says how to go on without a broken pack.
    """
    left_out = set(_names("exclude", exclude))
    require_type("plugins", {} if plugins is None else plugins, Mapping)
    given = dict(plugins or {})
    _names("plugins", given)
    wanted = None if packs is None else _names("packs", packs)
    installed = _installed() if wanted != [] or left_out else {}
    chosen = set(installed if wanted is None else wanted) - left_out
    for name in sorted(chosen):
        if name not in installed and name not in given:
            advice = hint(name, installed) or f"; installed: {', '.join(sorted(installed))}"
            raise PackError(f"pack {shown(name)} is not installed{advice}")
        if name in installed and name in given:
            raise PackError(
                f"pack {name!r} is both installed and in plugins=: "
                "rename it, or list the other installed packs in packs="
            )

    names = sorted((chosen | set(given)) - left_out)
    cards: list[Hero | Item | Rune] = []
    classes: list[Mechanic] = []
    broken: dict[str, ValueError] = {}
    for name in names:
        try:
            if not re.fullmatch(LOCAL_ID, name):
                raise ValueError("a pack's name must be lower-case letters, digits, '_' and '-'")
            offered = _offers(given[name] if name in given else _import(installed[name]))
            mechanics = [member for member in offered if isinstance(member, type)]
            check_classes(name, mechanics)
            classes += mechanics
            cards += qualified(name, [card for card in offered if not isinstance(card, type)])
        except ValueError as error:
            broken[name] = error
    if not broken:
        _check_left_out(left_out, {*installed, *given}, names, cards)
        try:
            return Catalog(names, [card for card in cards if card.id not in left_out], classes)
        except UnfitCard as error:
            broken[error.pack] = error
    raise _refusal(broken, left_out) from next(iter(broken.values())).__cause__


def _check_left_out(
    left_out: set[str], packs: set[str], loaded: list[str], cards: list[Hero | Item | Rune]
) -> None:
    known = packs | {card.id for card in cards}
    unread = packs.difference(loaded)
    for name in sorted(left_out - known):
        if name.partition(":")[0] not in unread:
            advice = hint(name, known)
            raise PackError(f"exclude: no pack, hero, item or rune is {shown(name)}{advice}")


def _refusal(broken: Mapping[str, ValueError], left_out: set[str]) -> PackError:
    causes = [f"pack {shown(name)}: {error}" for name, error in broken.items()]
    way_out = (
        f"To go on without {'it' if len(broken) == 1 else 'them'}, call "
        f"load_catalog(exclude={sorted({*left_out, *broken})}), or name only other packs in packs="
    )
    return PackError("\n".join([*causes, way_out]))


def _names(argument: str, names: Iterable[str]) -> list[str]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TypeError(f"{argument} must be a list of names, not {shown(names)}")
    listed = list(names)
    for name in listed:
        require_type(f"each name in {argument}", name, str)
    return listed


def _installed() -> dict[str, list[EntryPoint]]:
    # pluggy's own loader stops at the first broken plugin and hides a repeated name.
    from importlib.metadata import entry_points

    found: dict[str, list[EntryPoint]] = {}
    for entry_point in entry_points(group=_hooks.PROJECT):
        found.setdefault(entry_point.name, []).append(entry_point)
    return found


def _import(entry_points: list[EntryPoint]) -> object:
    if len(entry_points) > 1:
        owners = sorted(each.dist.name if each.dist else each.value for each in entry_points)
        raise ValueError(f"the distributions {' and '.join(owners)} share this name; uninstall one")
    try:
        return entry_points[0].load()
    except (Exception, SystemExit) as error:
        raise _failure(f"importing {entry_points[0].value}", error) from error


def _failure(doing: str, error: BaseException) -> ValueError:
    return ValueError(f"{doing} failed: {type(error).__name__}: {error}")


def _offers(plugin: object) -> list[Any]:
    """Call each of a plugin's hooks, and check the types of what they return."""
    if isinstance(plugin, str | os.PathLike):
        raise ValueError(
            f"{shown(os.fspath(plugin))} is not a plugin: give read_pack(path) instead"
        )
    # A manager for each pack, so that no pack can wrap or reorder another's results.
    manager = pluggy.PluginManager(_hooks.PROJECT)
    manager.add_hookspecs(_hooks)
    try:
        manager.register(plugin, "pack")
    except Exception as error:
        raise _failure("registering its hooks", error) from error
    implemented = {caller.name for caller in manager.get_hookcallers(plugin) or ()}
    for name in sorted(implemented - _OFFERS.keys()):
        raise ValueError(f"there is no hook {name!r}{hint(name, _OFFERS)}")
    for name in dir(plugin):
        unmarked = name.startswith("dotarules_") and name not in implemented
        if unmarked and inspect.isroutine(getattr(plugin, name, None)):
            advice = "" if name in _OFFERS else hint(name, _OFFERS)
            raise ValueError(f"{name} is not marked with @dotarules.hookimpl{advice}")

    offered: list[Any] = []
    for name, kind in _OFFERS.items():
        if name not in implemented:
            continue
        try:
            results = getattr(manager.hook, name)() or [None]
            results = [list(r) if inspect.isgenerator(r) else r for r in results]
        except (Exception, SystemExit) as error:
            raise _failure(name, error) from error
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
