"""Checking a new game's arguments, and laying out the table (rule 1)."""

from collections import UserDict
from collections.abc import Sequence
from typing import Any, Self, TypeVar

from .._engine.context import status_context
from .._engine.seeds import FIRST_PLAYER, Seed
from .._engine.table import Runes, Setup, State
from .._model.cards import Hero
from .._model.catalog import Catalog
from .._model.checks import require_text, require_type, shown, whole
from .._model.errors import SetupError
from .._model.house_rules import HouseRules
from .._model.limits import MAX_DECK, MAX_SEED, MAX_TAG, MAX_TAGS
from .._model.values import ATTRIBUTES
from .._model.words import Scope
from .._steps.round import STEPS, leave_step, proceed
from .._steps.sealed import seat_heroes
from .plausible import check_words

_T = TypeVar("_T")


def make_seed(number: int | None) -> Seed:
    if number is None:
        import secrets

        return Seed(secrets.randbits(128))
    if (seed := whole(number)) is None:
        raise TypeError(f"seed must be a whole number, not {shown(number)}")
    if abs(seed) >= MAX_SEED:
        raise SetupError("seed must have at most 256 bits")
    return Seed(seed)


def require_player(name: str, player: object) -> int:
    if (number := whole(player)) is None:
        raise TypeError(f"{name} must be 0 or 1, not {shown(player)}")
    if number not in (0, 1):
        raise SetupError(f"{name} must be 0 or 1, not {shown(number)}")
    return number


def player_or_none(name: str, player: object) -> int | None:
    return None if player is None else require_player(name, player)


class Tags(UserDict[str, str]):
    """A caller's own strings, which a save must be able to hold."""

    def __setitem__(self, key: str, value: str) -> None:
        require_text("a tag's name", key)
        require_type(f"the tag {key!r}", value, str)
        if len(value) > MAX_TAG or len(self.data.keys() | {key}) > MAX_TAGS:
            raise SetupError(f"a game has at most {MAX_TAGS} tags, of {MAX_TAG:,} characters each")
        self.data[key] = value

    def __ior__(self, other: Any) -> Self:  # type: ignore[override,misc]
        self.update(other)  # A UserDict's own would pass the checks by.
        return self


def check_arguments(catalog: Catalog, house_rules: HouseRules, track_hands: bool) -> None:
    require_type("catalog", catalog, Catalog)
    require_type("house_rules", house_rules, HouseRules)
    require_type("track_hands", track_hands, bool)
    try:
        for status in house_rules.passives:
            check_words(catalog, status, Scope.OWNER)
    except ValueError as error:
        raise SetupError(f"house_rules.passives: {error}") from None


def new_state(
    catalog: Catalog,
    teams: Sequence[Sequence[str]] | None,
    decks: Sequence[Sequence[str]] | None,
    seed: Seed,
    first_player: int | None,
    house_rules: HouseRules,
    track_hands: bool,
) -> State:
    check_arguments(catalog, house_rules, track_hands)
    if first_player is None:
        first_player = seed.below(2, FIRST_PLAYER, 0)
    first_player = require_player("first_player", first_player)
    lists = deck_lists(catalog, decks)
    setup = Setup(catalog, house_rules, lists, first_player, track_hands, seed, status_context)
    first, second = (tuple(sorted(deck)) for deck in lists)
    state = State(setup, (Runes((), 0, first, (), 0), Runes((), 0, second, (), 0)))
    if teams is None:
        require_heroes(catalog)
        STEPS[state.phase].begin(state)
        proceed(state)
    else:
        pair = pair_of_lists("teams", teams)
        seat_heroes(state, [*team_of(catalog, 0, pair[0]), *team_of(catalog, 1, pair[1])])
        leave_step(state)
    return state


def require_heroes(catalog: Catalog) -> None:
    for attribute, heroes in catalog._by_attribute.items():
        if not heroes:
            raise SetupError(f"no team can be picked: the catalog has no {attribute} hero")


def check_deck(catalog: Catalog, deck: tuple[str, ...]) -> None:
    if len(deck) > MAX_DECK:
        raise ValueError(f"a deck holds at most {MAX_DECK:,} cards")
    for rune in deck:
        if type(rune) is not str or rune not in catalog._runes:
            catalog._find(rune, "rune")


def pair_of_lists(
    name: str, lists: Sequence[Sequence[_T]], of: str = "ids"
) -> tuple[tuple[_T, ...], tuple[_T, ...]]:
    def is_list(value: object) -> bool:
        return isinstance(value, Sequence) and not isinstance(value, str | bytes)

    if not is_list(lists) or len(lists) != 2 or not all(map(is_list, lists)):
        raise SetupError(
            f"{name} must be two lists of {of}, one for each player, not {shown(lists)}"
        )
    return tuple(lists[0]), tuple(lists[1])


def team_of(catalog: Catalog, player: int, ids: tuple[str, ...]) -> list[Hero]:
    if len(ids) != len(ATTRIBUTES):
        raise SetupError(f"teams[{player}] must have 3 heroes, not {len(ids)}")
    try:
        cards = [catalog._find(hero, "hero") for hero in ids]
    except ValueError as error:
        raise SetupError(f"teams[{player}]: {error}") from None
    team = {card.attribute: card for card in cards}
    for attribute in ATTRIBUTES:
        if attribute not in team:
            has = ", ".join(f"{card.id} is {card.attribute}" for card in cards)
            raise SetupError(f"teams[{player}] has no {attribute} hero: {has}")
    return [team[attribute] for attribute in ATTRIBUTES]


def deck_lists(
    catalog: Catalog, decks: Sequence[Sequence[str]] | None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if decks is None:
        if len(catalog._deck) > MAX_DECK:
            raise SetupError(f"the default deck would pass {MAX_DECK:,} cards: give decks=")
        return catalog._deck, catalog._deck
    lists = pair_of_lists("decks", decks)
    for player, deck in enumerate(lists):
        try:
            check_deck(catalog, deck)
        except ValueError as error:
            raise SetupError(f"decks[{player}]: {error}") from None
    return lists
