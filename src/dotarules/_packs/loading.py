"""Finding packs, checking what they offer, and making a catalog of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .._model.cards import Offer
from .._model.catalog import Catalog, UnfitCard
from .._model.checks import hint, require_local_id, require_type, shown
from .._model.errors import Message, PackError, gathered, joined, message_of
from .._model.words import Word
from .checking import check_classes, checked_catalog, qualified
from .files import PackFile, Patch
from .installed import claims_by_name, owner_of
from .offers import failure, offers

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


def load_catalog(
    packs: Iterable[str] | None = None,
    *,
    exclude: Iterable[str] = (),
    plugins: Mapping[str, object] | None = None,
    patches: Iterable[Patch] = (),
) -> Catalog:
    """Build a catalog from packs. The result never depends on the order of installation.

    Args:
        packs: The installed packs to import. By default, all of them.
        exclude: Full ids of heroes, items and runes to leave out, or names of whole packs.
        plugins: Further packs by name: modules, objects, or results of :func:`read_pack`.
        patches: Results of :func:`read_patch`, applied in this order. Changed cards keep their ids.

    Raises:
        PackError: A pack is missing or broken, a patch has mistakes, or ``exclude`` names
            something unknown. The message names the cause, and says how to go on without a broken
            pack.
    """
    left_out = set(_names("exclude", exclude))
    require_type("plugins", {} if plugins is None else plugins, Mapping)
    given = dict(plugins or {})
    _names("plugins", given)
    patches = checked_patches(patches)
    wanted = None if packs is None else _names("packs", packs)
    installed = claims_by_name() if wanted != [] or left_out else {}
    chosen = set(installed if wanted is None else wanted) - left_out
    for name in sorted(chosen):
        if name not in installed and name not in given:
            advice = hint(name, installed) or Message(
                "; installed: {packs}", packs=", ".join(sorted(installed))
            )
            absent = Message(
                "pack {name} is not installed{advice}", name=shown(name), advice=advice
            )
            raise PackError(absent, pack=name)
        if name in installed and name in given:
            raise PackError(
                f"pack {name!r} is both installed and in plugins=: "
                "rename it, or list the other installed packs in packs=",
                pack=name,
            )

    names = sorted((chosen | set(given)) - left_out)
    local: dict[str, list[Offer]] = {}
    cards: list[Offer] = []
    classes: list[type[Word]] = []
    broken: dict[str, ValueError] = {}
    files: dict[str, str] = {}
    for name in names:
        try:
            require_local_id("a pack's name", name)
            offered = offers(plugin := given[name] if name in given else _import(installed[name]))
            mechanics = [member for member in offered if isinstance(member, type)]
            if isinstance(plugin, PackFile):  # It may have been read with other packs' classes.
                mechanics = [x for x in plugin.effects if x.tag.startswith(f"{name}:")]
                files |= {f"{name}:{card}": file for card, file in plugin.files.items()}
            check_classes(name, mechanics)
            classes += mechanics
            local[name] = [card for card in offered if not isinstance(card, type)]
            cards += qualified(name, local[name])
        except ValueError as error:
            broken[name] = error
    if not broken:
        _check_left_out(left_out, {*installed, *given}, names, cards)
        try:
            catalog = checked_catalog(names, cards, classes, left_out)
        except UnfitCard as error:
            broken[error.card.partition(":")[0]] = error
        else:
            return _with_patches(catalog, local, patches, left_out) if patches else catalog
    raise _refusal(broken, left_out, files) from next(iter(broken.values())).__cause__


def checked_patches(patches: Iterable[Patch]) -> list[Patch]:
    if isinstance(patches, str) or not isinstance(patches, Iterable):
        raise TypeError(f"patches must be a list of results of read_patch, not {shown(patches)}")
    listed = list(patches)
    for patch in listed:
        if not isinstance(patch, Patch):
            raise TypeError(f"patches must hold results of read_patch, not {shown(patch)}")
    return listed


def _with_patches(
    catalog: Catalog,
    local: Mapping[str, list[Offer]],
    patches: list[Patch],
    left_out: set[str],
) -> Catalog:
    """Make a catalog after each patch, so that a card which no longer fits is blamed on it."""
    from .._formats.pack_files import patched

    packs = {name: {card.id: card for card in cards} for name, cards in local.items()}
    for patch in patches:
        packs = patched(packs, patch.changes, patch.path, tuple(catalog.effects.values()))
        try:
            cards = [card for name in packs for card in qualified(name, [*packs[name].values()])]
            catalog = checked_catalog(catalog.packs, cards, catalog.effects.values(), left_out)
        except ValueError as error:
            card = error.card if isinstance(error, UnfitCard) else None
            raise PackError(joined(": ", [patch.path, message_of(error)]), card=card) from error
    return catalog


def _check_left_out(
    left_out: set[str], packs: set[str], loaded: list[str], cards: list[Offer]
) -> None:
    known = packs | {card.id for card in cards}
    unread = packs.difference(loaded)
    for name in sorted(left_out - known):
        if name.partition(":")[0] not in unread:
            advice = hint(name, known)
            raise PackError(f"exclude: no pack, hero, item or rune is {shown(name)}{advice}")


def _refusal(
    broken: Mapping[str, ValueError], left_out: set[str], files: Mapping[str, str]
) -> PackError:
    mistakes = []
    for name, error in broken.items():
        card = error.card if isinstance(error, UnfitCard) else None
        fault = joined(": ", [files.get(str(card).partition("/")[0], ""), message_of(error)])
        said = Message("pack {name}: {fault}", name=shown(name), fault=fault)
        mistakes.append(PackError(said, card=card, pack=name))
        mistakes[-1].__cause__ = error
    way_out = (
        f"To go on without {'it' if len(broken) == 1 else 'them'}, call "
        f"load_catalog(exclude={sorted({*left_out, *broken})}), or name only other packs in packs="
    )
    return gathered(joined("\n", [*map(message_of, mistakes), way_out]), mistakes)


def _names(argument: str, names: Iterable[str]) -> list[str]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TypeError(f"{argument} must be a list of names, not {shown(names)}")
    listed = list(names)
    for name in listed:
        require_type(f"each name in {argument}", name, str)
    return listed


def _import(claims: list[EntryPoint]) -> object:
    if len(claims) > 1:
        owners = " and ".join(sorted(map(owner_of, claims)))
        raise ValueError(f"the distributions {owners} share this name; uninstall one")
    try:
        return claims[0].load()
    except (Exception, SystemExit) as error:
        raise failure(f"importing {claims[0].value}", error) from error
