"""The check that any pack should pass."""

import random
from collections.abc import Iterable, Iterator
from itertools import product

from attrs import evolve, field, frozen

import dotarules as dr

from .. import effects as fx
from .._model.catalog import UnfitCard
from .._model.checks import hint, require_int, shown
from .._model.errors import Message, joined, message_of
from .._model.values import NO_BONUS
from .._packs.loading import checked_patches
from .._text.languages import Language, translated
from ._cards import SPARRING, SPARRING_PACK, with_cards
from ._games import Games
from ._locks import locks
from ._moves import CheckFailed, own_words
from ._probes import Branch
from ._texts import LANGUAGES, lacks_spanish


@frozen
class PackReport:
    """What :func:`check_pack` did with a pack that passed. ``str()`` gives it as lines of text.

    Attributes:
        pack: The pack's name.
        cards: How many heroes, abilities, items and runes were checked.
        games: How many games were played.
        warnings: Sentences, each starting with the id of a card or the tag of a class.
        checked: Those cards, as they were played: with full ids, and patched.
        never_ran: Each branch, trigger and mode that no game reached.
        catalog: All the cards that were in the games.
    """

    pack: str
    cards: int
    games: int
    warnings: tuple[str, ...]
    checked: tuple[dr.Card, ...] = field(default=(), repr=False, eq=False)
    never_ran: tuple[Branch, ...] = ()
    catalog: dr.Catalog | None = field(default=None, repr=False, eq=False)

    def __str__(self) -> str:
        return self.describe()

    def describe(self, lang: Language = "en") -> str:
        """Give the report as lines of text, in ``"en"`` or ``"es"``.

        It ends with each typed text above the one that it replaces, in both languages.
        """
        values = {"pack": self.pack, "games": str(self.games)}
        lines = [
            Message("{pack}: 1 card passed in {games} games", **values)
            if self.cards == 1
            else Message("{pack}: {n} cards passed in {games} games", n=str(self.cards), **values),
            *(Message("warning: {warning}", warning=warning) for warning in self.warnings),
        ]
        for x in self.never_ran:
            text = " ".join(dr.describe(word, lang) for word in x.words)
            lines.append(
                Message("never ran: {card}, {place}: {text}", card=x.card, place=x.place, text=text)
            )
        for card, each in product(self.checked, LANGUAGES):
            if not isinstance(card, dr.Hero) and card.text_in(each):
                both = card, evolve(card, text=None, texts={})
                typed, generated = (dr.describe(x, each, reminders=False) for x in both)
                lines += [
                    Message("typed text: {card} ({lang})", card=card.id, lang=each),
                    Message("  typed:     {text}", text=typed),
                    Message("  generated: {text}", text=generated),
                ]
        return "\n".join(translated(line, lang) for line in lines)


def check_pack(
    name: str,
    plugin: object | None = None,
    *,
    alongside: Iterable[str] = (),
    seed: int = 0,
    patches: Iterable[dr.Patch] = (),
    only: Iterable[str] | None = None,
) -> PackReport:
    """Play seeded games until every card of a pack has been used, and each branch has run.

    It checks the :class:`Invariants`, copies, saves, determinism, and texts in English and
    Spanish. Plain cards make up for whatever the pack lacks. The only other packs that
    it imports are those in ``alongside`` and those whose cards this pack's cards name.

    Args:
        name: The pack's name.
        plugin: The pack, if it is not installed: a module, an object, or the result of
            :func:`~dotarules.read_pack`.
        alongside: Installed packs to play it with.
        seed: The first game's seed. Each later game takes the next number.
        patches: Results of :func:`~dotarules.read_patch` to apply first. The installed packs
            that they change are imported too.
        only: The ids, full or short, of the heroes, items and runes to check. By default, all.

    Raises:
        CheckFailed: A card is at fault. The message names it and the game's seed.
        PackError: The pack does not load, or lacks a card in ``only``.
    """
    if not isinstance(name, str):
        raise TypeError(
            f"name must be a string, not {shown(name)}: "
            "for a pack that is not installed, call check_pack('its_name', pack)"
        )
    for argument, names in {"alongside": alongside, "only": () if only is None else only}.items():
        if isinstance(names, str) or not isinstance(names, Iterable):
            raise TypeError(f"{argument} must be a list of names, not {shown(names)}")
    require_int("seed", seed)
    patches = checked_patches(patches)
    changed = {card.partition(":")[0] for patch in patches for card in patch.changes}
    others = [*alongside, *sorted(changed & dr.installed_packs().keys() if changed else ())]
    catalog = with_cards(_load(name, plugin, others, patches), SPARRING_PACK, SPARRING)
    cards = [card for card in catalog.cards.values() if card.id.startswith(f"{name}:")]
    if only is not None:
        known = [card.id.partition(":")[2] for card in cards if "/" not in card.id]
        wanted = [str(x).removeprefix(f"{name}:") for x in only]
        for x in (x for x in wanted if x not in known):
            fault = [Message("there is no card"), f" {shown(x)}", hint(x, known)]
            raise dr.PackError(joined("", fault), pack=name)
        cards = [x for x in cards if x.id.partition(":")[2].partition("/")[0] in wanted]
    # Abilities before their heroes, so that a fault is put down to the smaller card.
    cards.sort(key=lambda card: isinstance(card, dr.Hero))
    warnings = [warning for card in cards for warning in _read(catalog, card)]
    games = Games(catalog, cards, seed)
    warnings += [
        Message(
            "{card} was never used in {games} games: can it be, in time?",
            card=card,
            games=str(games.whole_games),
        )
        for card in games.unused
    ]
    if games.is_too_large:
        warnings.append(Message("{pack} has a card too large to follow its branches", pack=name))
    told = tuple(dict.fromkeys([*warnings, *_untranslated(catalog, list(games.applied))]))
    return PackReport(name, len(cards), games.played, told, tuple(cards), games.never_ran, catalog)


def _load(
    name: str, plugin: object | None, others: list[str], patches: list[dr.Patch]
) -> dr.Catalog:
    given = {} if plugin is None else {name: plugin}
    packs = [pack for pack in (name, *others) if pack not in given]
    try:
        return dr.load_catalog(packs, plugins=given, patches=patches)
    except dr.PackError as error:
        fault = error.mistakes[0].__cause__
        needed = (fault.needs or "").partition(":")[0] if isinstance(fault, UnfitCard) else ""
        if needed in (name, *others) or needed not in dr.installed_packs():
            raise
    return _load(name, plugin, [*others, needed], patches)


def _read(catalog: dr.Catalog, card: dr.Card) -> list[str]:
    """Check what can be told from a card alone, and give the warnings."""
    try:
        for status in (x for x in own_words(catalog, card) if isinstance(x, fx.Status)):
            _require_steady(status)
        warnings = list(_warnings(catalog, card))
        for lang in LANGUAGES:
            dr.describe(card, lang, catalog=catalog)
        if dr.loads(dr.dumps(card), type(card), catalog=catalog) != card:
            raise ValueError(Message("it comes back from JSON as another card"))
    except Exception as error:
        message = Message(
            "{card} failed before any game: {kind}: {fault}",
            card=card.id,
            kind=type(error).__name__,
            fault=message_of(error),
        )
        raise CheckFailed(message, (card.id,)) from error
    return warnings


def _warnings(catalog: dr.Catalog, card: dr.Card) -> Iterator[str]:
    if isinstance(card, dr.Hero):  # Its words are its abilities', which are read in their turn.
        return
    for state in locks(catalog, card):
        yield Message("{card} can keep a hero {state} for ever", card=card.id, state=state)
    if isinstance(card, dr.Item):
        if card.active and {x.target for x in card.active.uses.values()} & {
            "ally",
            "other_ally",
            "any",
        }:
            yield Message(
                "{card} has an active that can choose an ally, so a player can mark their own "
                "heroes every round and shut out the opponent's cards: use SELF or ALL_ALLIES",
                card=card.id,
            )
        if not card.active and card.bonus == NO_BONUS and {*card.passives} <= {fx.Modify(NO_BONUS)}:
            yield Message(
                "{card} does nothing: give it a bonus, passives or an active", card=card.id
            )
    yield from _untranslated(catalog, card)
    if any(isinstance(word, fx.ByHand) for word in fx.walk(card)):
        yield Message("{card} is resolved by hand, so the check cannot judge it", card=card.id)


def _require_steady(status: fx.Status) -> None:
    """Ask twice what the engine may ask only once, where a game would hide a changing answer."""

    def answers() -> object:
        standing = status.adds(fx.Memory(0, {})), set(status.blocks())
        return standing, status.aura(True), status.aura(False), random.getstate()

    if answers() != answers():
        raise ValueError(
            Message(
                "{kind} has hidden state or randomness in adds(), blocks() or aura()",
                kind=type(status).__name__,
            )
        )


def _untranslated(catalog: dr.Catalog, holder: object) -> Iterator[str]:
    for word in filter(lacks_spanish, own_words(catalog, holder)):
        yield Message(
            "{tag} has no Spanish text: in {kind}.describe(), "
            "give text.say() a translation, as in {{'es': ...}}",
            tag=word.tag,
            kind=type(word).__name__,
        )
