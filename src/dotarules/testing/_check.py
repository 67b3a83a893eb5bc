"""The check that any pack should pass."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from attrs import field, frozen

from .. import effects as fx
from .._formats.documents import dumps, loads
from .._game.game import Game
from .._model import events as ev
from .._model.actions import Action, Cast
from .._model.cards import Ability, Card, Hero, Item
from .._model.catalog import Catalog, UnfitCard
from .._model.checks import require_int, require_type, shown
from .._model.errors import Message, PackError, message_of
from .._model.house_rules import HouseRules
from .._model.limits import MAX_PRINTED
from .._model.values import NO_BONUS, Attribute, Event, Phase, Target
from .._packs.files import Patch
from .._packs.installed import installed_packs
from .._packs.loading import checked_patches, load_catalog
from .._text.cards import describe
from .._text.languages import Language, translated
from ._cards import SPARRING, SPARRING_PACK, with_cards
from ._locks import card_of, locks
from ._moves import CheckedGame, CheckFailed, own_words
from ._scenario import Placed, Scenario
from ._texts import LANGUAGES, lacks_spanish

_T = TypeVar("_T")

_LEAST_GAMES = 8
#: Games in a row that use no new card, before those left are put in play directly.
_PATIENCE = 8
_DECK_SIZE = 8
_ROUNDS = 15
_RULES = (
    HouseRules(max_rounds=_ROUNDS),
    HouseRules(max_rounds=_ROUNDS),
    HouseRules(max_rounds=_ROUNDS, alternation="action", target_limit="hostile", min_damage=1),
)


@frozen
class PackReport:
    """What :func:`check_pack` did with a pack that passed. ``str()`` gives it as lines of text.

    Attributes:
        pack: The pack's name.
        cards: How many heroes, abilities, items and runes it has.
        games: How many games were played.
        warnings: Sentences, each starting with the id of a card or the tag of a class.
        checked: The pack's cards, as they were played: with full ids, and patched.
    """

    pack: str
    cards: int
    games: int
    warnings: tuple[str, ...]
    checked: tuple[Card, ...] = field(default=(), repr=False, eq=False)

    def __str__(self) -> str:
        return self.describe()

    def describe(self, lang: Language = "en") -> str:
        """Give the report as lines of text, in ``"en"`` or ``"es"``."""
        values = {"pack": self.pack, "games": str(self.games)}
        lines = [
            Message("{pack}: 1 card passed in {games} games", **values)
            if self.cards == 1
            else Message("{pack}: {n} cards passed in {games} games", n=str(self.cards), **values),
            *(Message("warning: {warning}", warning=warning) for warning in self.warnings),
        ]
        return "\n".join(translated(line, lang) for line in lines)


def check_pack(
    name: str,
    plugin: object | None = None,
    *,
    alongside: Iterable[str] = (),
    seed: int = 0,
    patches: Iterable[Patch] = (),
) -> PackReport:
    """Play seeded games until every card of a pack has been used, checking every move.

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

    Raises:
        CheckFailed: A card is at fault. The message names it and the game's seed.
        PackError: The pack does not load.
    """
    if not isinstance(name, str):
        raise TypeError(
            f"name must be a string, not {shown(name)}: "
            "for a pack that is not installed, call check_pack('its_name', pack)"
        )
    if isinstance(alongside, str):
        raise TypeError(f"alongside must be a list of names, not {shown(alongside)}")
    require_type("alongside", alongside, Iterable)
    require_int("seed", seed)
    patches = checked_patches(patches)
    changed = {card.partition(":")[0] for patch in patches for card in patch.changes}
    others = [*alongside, *sorted(changed & installed_packs().keys() if changed else ())]
    catalog = with_cards(_load(name, plugin, others, patches), SPARRING_PACK, SPARRING)
    cards = [card for card in catalog.cards.values() if card.id.startswith(f"{name}:")]
    # Abilities before their heroes, so that a fault is put down to the smaller card.
    cards.sort(key=lambda card: isinstance(card, Hero))
    warnings = [warning for card in cards for warning in _read(catalog, card)]
    games = _Games(catalog, cards, seed)
    warnings += games.play_all()
    return PackReport(name, len(cards), games.played, tuple(dict.fromkeys(warnings)), tuple(cards))


def _load(name: str, plugin: object | None, others: list[str], patches: list[Patch]) -> Catalog:
    given = {} if plugin is None else {name: plugin}
    packs = [pack for pack in (name, *others) if pack not in given]
    try:
        return load_catalog(packs, plugins=given, patches=patches)
    except PackError as error:
        fault = error.mistakes[0].__cause__
        needed = (fault.needs or "").partition(":")[0] if isinstance(fault, UnfitCard) else ""
        if needed in (name, *others) or needed not in installed_packs():
            raise
    return _load(name, plugin, [*others, needed], patches)


def _read(catalog: Catalog, card: Card) -> list[str]:
    """Check what can be told from a card alone, and give the warnings."""
    try:
        for word in own_words(catalog, card):
            if isinstance(word, fx.Status):
                _require_steady(word)
        warnings = list(_warnings(catalog, card))
        for lang in LANGUAGES:
            describe(card, lang, catalog=catalog)
        if loads(dumps(card), type(card), catalog=catalog) != card:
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


def _warnings(catalog: Catalog, card: Card) -> Iterator[str]:
    if isinstance(card, Hero):  # Its words are its abilities', which are read in their turn.
        return
    for state in locks(catalog, card):
        yield Message("{card} can keep a hero {state} for ever", card=card.id, state=state)
    if isinstance(card, Item):
        if card.active and card.active.target in (Target.ALLY, Target.ANY):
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


def _untranslated(catalog: Catalog, holder: object) -> Iterator[str]:
    for word in own_words(catalog, holder):
        if lacks_spanish(word):
            yield Message(
                "{tag} has no Spanish text: in {kind}.describe(), "
                "give text.say() a translation, as in {{'es': ...}}",
                tag=word.tag,
                kind=type(word).__name__,
            )


class _Games:
    """Games whose teams, decks and moves lean towards the cards that have been used least."""

    def __init__(self, catalog: Catalog, cards: list[Card], seed: int) -> None:
        self.played = 0
        self._catalog = catalog
        self._seed = seed
        self._random = random.Random(seed)
        self._uses = Counter({card.id: 0 for card in cards})
        self._applied: dict[fx.Status, None] = {}

    def play_all(self) -> list[str]:
        """Play until every card has been used, and give the warnings."""
        idle = 0
        while self.played < _LEAST_GAMES or (self._unused() and idle < _PATIENCE):
            unused = self._unused()
            self._play(self._new_game())
            idle = idle + 1 if self._unused() == unused else 0
        games = str(self.played)
        warnings = [
            Message(
                "{card} was never used in {games} games: can it be, in time?", card=x, games=games
            )
            for x in self._unused()
        ]
        for card in self._unused():
            self._play(self._prepared(self._catalog.cards[card]))
        # A class's code may make up a status that no card holds.
        return [*warnings, *_untranslated(self._catalog, list(self._applied))]

    def _unused(self) -> list[str]:
        return [card for card, uses in self._uses.items() if not uses]

    def _pick(self, options: Sequence[_T]) -> _T:
        # Only random() gives the same numbers on every Python.
        return options[int(self._random.random() * len(options))]

    def _need(self, card: Card) -> float:
        """Rank a card: the pack's unused ones first, then its others, at random."""
        ids = [card.id]
        if isinstance(card, Hero):
            ids += [ability.id for ability in card.all_abilities]
        unused = any(self._uses.get(each) == 0 for each in ids)
        return 2 * unused + (card.id in self._uses) / 2 + self._random.random()

    def _new_game(self) -> Game:
        heroes, runes = self._catalog.heroes.values(), self._catalog.runes.values()
        sides = [[hero for hero in heroes if hero.attribute is each] for each in Attribute]
        teams = [[max(side, key=self._need).id for side in sides] for _ in range(2)]
        if self.played % 2:  # The sparring heroes do things that the pack's own may never do.
            teams[1] = [f"{SPARRING_PACK}:{attribute}" for attribute in Attribute]
        decks = [
            [rune.id for rune in sorted(runes, key=self._need)[-_DECK_SIZE:]] for _ in range(2)
        ]
        rules = _RULES[self.played % len(_RULES)]
        seed = self._seed + self.played
        return Game(self._catalog, teams, decks=decks, seed=seed, house_rules=rules)

    def _prepared(self, card: Card) -> Game:
        """Start a game in which a card that no ordinary game reached is ready for use."""
        hero = Placed(
            card.id if isinstance(card, Hero) else "dummy:strength",
            mana=MAX_PRINTED,
            learned=[card.id] * isinstance(card, Ability),
            items=[card.id] * isinstance(card, Item),
        )
        deck = [card.id] * (card.id in self._catalog.runes)
        seed, rules = self._seed + self.played, HouseRules(max_rounds=8)
        try:
            return Scenario(
                self._catalog,
                [hero],
                phase=Phase.PASSIVES,
                decks=(deck, []),
                house_rules=rules,
                seed=seed,
            ).game
        except PackError as error:
            message = Message(
                "{card} failed in the game with seed {seed}: {fault}",
                card=card.id,
                seed=str(seed),
                fault=message_of(error),
            )
            raise CheckFailed(message, (card.id,), seed) from error

    def _play(self, game: Game) -> None:
        self.played += 1
        checked = CheckedGame(game)
        self._count(game.events(None))
        while game.outcome is None:
            self._count(checked.play(self._choose(game)))

    def _choose(self, game: Game) -> Action:
        actions = game.legal_actions(self._pick(game.to_act))
        wanted = [action for action in actions if self._uses.get(card_of(action)) == 0]
        # A hero saves its mana for an ability that has not been used yet.
        thrifty = [
            action
            for action in actions
            if not isinstance(action, Cast) or not self._is_saving(game, action)
        ]
        return self._pick(wanted or thrifty)

    def _is_saving(self, game: Game, cast: Cast) -> bool:
        hero = game._state.heroes[cast.hero._index].card
        waiting = [x for x in hero.all_abilities if self._uses.get(x.id) == 0]
        free = not game.catalog.abilities[cast.ability].cost
        return self.played > 1 and not free and any(ability.cost for ability in waiting)

    def _count(self, events: tuple[Event, ...]) -> None:
        """Count a card as used once all of it has been in play: its active part, if it has one."""
        catalog, uses = self._catalog, self._uses
        for event in events:
            match event:
                case (
                    ev.HeroRevealed(card=card)
                    | ev.RunePlayed(rune=card)
                    | ev.AbilityCast(ability=card)
                    | ev.ItemUsed(item=card)
                ) if card in uses:
                    uses[card] += 1
                case ev.Fizzled(source=card) if card in uses:
                    uses[card] -= 1
                case ev.AbilityLearned(ability=card) if card in uses:
                    uses[card] += not catalog.abilities[card].effects
                case ev.ItemEquipped(item=card) if card in uses:
                    uses[card] += catalog.items[card].active is None
                case ev.StatusApplied():
                    self._applied[event.status.status] = None
