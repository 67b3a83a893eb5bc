"""Finding packs, checking what they offer, and making a catalog of it."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final

import attrs
import pluggy

from . import _hooks
from ._cards import Ability, Hero, Item, Rune
from ._catalog import Catalog, Mechanic
from ._checks import LOCAL_ID, hint, require_type, shown
from ._errors import PackError
from ._events import EVENTS, SILENT_EVENTS
from ._extension import Effect, Status, Trigger
from ._values import Stats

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
        PackError: A pack is missing or broken, or ``exclude`` names something unknown.
    """
    left_out = set(_names("exclude", exclude))
    require_type("plugins", {} if plugins is None else plugins, Mapping)
    given = dict(plugins or {})
    _names("plugins", given)
    wanted = None if packs is None else _names("packs", packs)
    installed = {} if wanted == [] else _installed()
    chosen = set(installed if wanted is None else wanted) - left_out
    for name in sorted(chosen):
        if name not in installed:
            advice = hint(name, installed) or f"; installed: {', '.join(sorted(installed))}"
            raise PackError(f"pack {shown(name)} is not installed{advice}")
        if name in given:
            raise PackError(
                f"pack {name!r} is both installed and in plugins=: "
                "rename it, or list the other installed packs in packs="
            )

    names = sorted((chosen | set(given)) - left_out)
    cards: list[Hero | Item | Rune] = []
    classes: list[Mechanic] = []
    for name in names:
        try:
            offered = _offers(given[name] if name in given else _import(installed[name]))
            classes += _mechanics(name, [x for x in offered if isinstance(x, type)])
            cards += _qualified(name, [x for x in offered if not isinstance(x, type)])
        except PackError as error:
            raise PackError(f"pack {shown(name)}: {error}. {_way_out(name)}") from error.__cause__

    known = {*installed, *given, *(card.id for card in cards)}
    for name in sorted(left_out - known):
        raise PackError(f"exclude: no pack, hero, item or rune is {shown(name)}{hint(name, known)}")
    try:
        return Catalog(names, [card for card in cards if card.id not in left_out], classes)
    except ValueError as error:
        culprit = next(name for name in names if str(error).startswith(f"pack {name!r}"))
        raise PackError(f"{error}. {_way_out(culprit)}") from None


def _way_out(pack: str) -> str:
    return f"To go on without it, call load_catalog(exclude=[{shown(pack)}])"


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
        raise PackError(f"the distributions {' and '.join(owners)} share this name; uninstall one")
    try:
        return entry_points[0].load()
    except (Exception, SystemExit) as error:
        raise _failure(f"importing {entry_points[0].value}", error) from error


def _failure(doing: str, error: BaseException) -> PackError:
    return PackError(f"{doing} failed: {type(error).__name__}: {error}")


def _offers(plugin: object) -> list[Any]:
    """Call each of a plugin's hooks, and check the types of what they return."""
    # A manager for each pack, so that no pack can wrap or reorder another's results.
    manager = pluggy.PluginManager(_hooks.PROJECT)
    manager.add_hookspecs(_hooks)
    try:
        manager.register(plugin, "pack")
    except Exception as error:
        raise _failure("registering its hooks", error) from error
    implemented = {caller.name for caller in manager.get_hookcallers(plugin) or ()}
    for name in sorted(implemented - _OFFERS.keys()):
        raise PackError(f"there is no hook {name!r}{hint(name, _OFFERS)}")
    for name in dir(plugin):
        unmarked = name.startswith("dotarules_") and name not in implemented
        if unmarked and inspect.isroutine(getattr(plugin, name)):
            raise PackError(f"{name} is not marked with @dotarules.hookimpl")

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
                raise PackError(f"{name} must return a list of {wanted}, not {shown(result)}")
            for member in result:
                if not isinstance(member, kind):
                    raise PackError(f"{name} must return only {wanted}, not {shown(member)}")
            offered += result
    if not offered:
        raise PackError(f"it offers nothing: no hook among {', '.join(_OFFERS)} returns anything")
    return offered


def _qualified(pack: str, cards: list[Hero | Item | Rune]) -> list[Hero | Item | Rune]:
    """Give each card its full id."""
    if not re.fullmatch(LOCAL_ID, pack):
        raise PackError("a pack's name must be lower-case letters, digits, '_' and '-'")
    qualified: dict[str, Hero | Item | Rune] = {}
    for card in cards:
        full = _full_id(f"{pack}:", card)
        if full in qualified:
            raise PackError(f"duplicate id {card.id!r}: no two heroes, items or runes share an id")
        if isinstance(card, Hero):
            *basics, ultimate = (
                attrs.evolve(ability, id=_full_id(f"{full}/", ability))
                for ability in (*card.abilities, card.ultimate)
            )
            qualified[full] = attrs.evolve(card, id=full, abilities=basics, ultimate=ultimate)
        else:
            qualified[full] = attrs.evolve(card, id=full)
    return list(qualified.values())


def _full_id(prefix: str, card: Hero | Ability | Item | Rune) -> str:
    if ":" in card.id:
        local = re.split("[:/]", card.id)[-1]
        raise PackError(f"card {card.id!r}, id: a pack writes local ids, such as {local!r}")
    return prefix + card.id


def _mechanics(pack: str, classes: list[type]) -> list[Mechanic]:
    by_tag: dict[str, Mechanic] = {}
    for kind in classes:
        if not issubclass(kind, Effect | Status):
            raise PackError(
                f"class {kind.__name__} must subclass fx.Effect, fx.Status or fx.Trigger"
            )
        if fault := _fault(pack, kind):
            raise PackError(f"class {kind.__name__} {fault}")
        if kind.tag in by_tag:
            raise PackError(f"class {kind.__name__} repeats the tag {kind.tag!r}")
        by_tag[kind.tag] = kind
    return list(by_tag.values())


def _fault(pack: str, kind: Mechanic) -> str | None:
    """Say what keeps a class from working with saves, copies and the trigger queue."""
    if "__attrs_attrs__" not in vars(kind) or not _is_frozen(kind):
        return "must be decorated with @attrs.frozen"
    if inspect.isabstract(kind):
        return f"must define {' and '.join(sorted(kind.__abstractmethods__))}"
    tag = getattr(kind, "tag", None)
    if not isinstance(tag, str) or not re.fullmatch(f"{re.escape(pack)}:{LOCAL_ID}", tag):
        return f'must set tag = "{pack}:some_name", with no annotation'
    for field in vars(kind)["__attrs_attrs__"]:
        if field.name == "type" or field.type is None or not field.init:
            return (
                f"cannot save its field {field.name!r}: "
                "it needs an annotation, init=True and a name other than 'type'"
            )
    if issubclass(kind, Trigger):
        event = getattr(kind, "event", None)
        if event not in EVENTS:
            return "must set event to one of the library's event classes"
        if event in SILENT_EVENTS:
            return f"cannot wait for {kind.event.__name__}: nothing may resolve at that moment"
    return None


def _is_frozen(kind: type) -> bool:
    # attrs gives every frozen class the same __setattr__.
    return vars(Stats)["__setattr__"] is kind.__setattr__ and kind.__hash__ is not None
