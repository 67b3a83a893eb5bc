"""Hypothesis strategies for cards and games. They need the ``testing`` extra.

Cards have local ids, and small numbers so that games are short and ties are common. Where a
strategy takes ``abilities``, those are the full ids of the abilities and items that words such
as ``Teach`` may name. Without any, no word names a card.
"""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import attrs

from .. import effects as fx
from .._game.game import Game
from .._model.cards import Ability, Active, Hero, Item, Rune
from .._model.catalog import Catalog
from .._model.checks import require_int, require_type
from .._model.house_rules import HouseRules
from .._model.values import CHOOSING_TARGETS, Attribute, Stats, Target
from .._model.walking import IN_PLAY
from .._packs.checking import checked_catalog, qualified

try:
    from hypothesis import strategies as st
except ModuleNotFoundError:
    raise ModuleNotFoundError(
        "dotarules.testing.strategies needs Hypothesis: install dotarules with its 'testing' "
        "extra, as in pip install '.[testing]'",
        name="hypothesis",
    ) from None

from ._generating import BONUS, Allowed, either, words

__all__ = ["catalogs", "effects", "games", "heroes", "house_rules", "items", "runes", "statuses"]

_T = TypeVar("_T")

_DEPTH = 2
_ABILITY_IDS = ("first", "second", "third", "ultimate")
_CHANCE = st.sampled_from([6, 6, 6, 5, 3, 1])
_NAMED: dict[str, st.SearchStrategy[Any]] = {
    "name": st.sampled_from(["Card", "Ñandú", "{hero} %s", '<b>"It\'s" \\ &', "=1+1", "斧"]),
    "names": st.sampled_from([{}, {"es": "Carta"}]),
}


def _words(role: type, abilities: Sequence[str], scope: fx.Scope) -> st.SearchStrategy[Any]:
    if isinstance(abilities, str):
        raise TypeError("abilities must be a list of full ids, not one string")
    return words(role, Allowed(tuple(abilities), scope, _DEPTH))


def _used(
    kind: Callable[..., _T], abilities: Sequence[str], **fields: st.SearchStrategy[Any]
) -> st.SearchStrategy[_T]:
    """Make something that has a target, and effects that suit it."""

    def aimed_at(target: Target) -> st.SearchStrategy[_T]:
        scope = IN_PLAY if kind is Rune else IN_PLAY | fx.Scope.OWNER
        if target in CHOOSING_TARGETS:
            scope |= fx.Scope.CHOSEN
        listed = st.lists(_words(fx.Effect, abilities, scope), min_size=1, max_size=2)
        return st.builds(kind, target=st.just(target), effects=listed, **fields)

    barred = (Target.SELF, Target.OTHER_ALLY) if kind is Rune else ()
    return either([aimed_at(x) for x in Target if x not in barred])


def effects(abilities: Sequence[str] = ()) -> st.SearchStrategy[fx.Effect]:
    """Make any built-in effect, with others nested in it."""
    return _words(fx.Effect, abilities, IN_PLAY | fx.Scope.OWNER)


def statuses(abilities: Sequence[str] = ()) -> st.SearchStrategy[fx.Status]:
    """Make any built-in status or trigger."""
    return _words(fx.Status, abilities, fx.Scope.OWNER)


def _passives(abilities: Sequence[str], least: int) -> st.SearchStrategy[list[fx.Status]]:
    listed = st.lists(statuses(abilities), min_size=least, max_size=least + 1)
    return listed.map(lambda passives: list(dict.fromkeys(passives)))


def _ability(card_id: str, abilities: Sequence[str]) -> st.SearchStrategy[Ability]:
    named = {"id": st.just(card_id), **_NAMED}
    active = _used(
        Ability,
        abilities,
        **named,
        cost=st.integers(0, 5),
        chance=_CHANCE,
        passives=either([st.just([]), st.just([]), _passives(abilities, 0)]),
    )
    return either([active, active, st.builds(Ability, **named, passives=_passives(abilities, 1))])


def _hero(attribute: Attribute, abilities: Sequence[str]) -> st.SearchStrategy[Hero]:
    *basics, ultimate = (_ability(card_id, abilities) for card_id in _ABILITY_IDS)
    low = st.integers(0, 4)
    return st.builds(
        Hero,
        id=st.just(attribute.value),
        **_NAMED,
        attribute=st.just(attribute),
        stats=st.builds(
            Stats,
            life=st.sampled_from([20, 30, 45, 12, 1]),
            attack=st.integers(0, 6),
            defense=low,
            magic_attack=low,
            magic_defense=low,
            mana=st.integers(0, 9),
        ),
        abilities=st.tuples(*basics),
        ultimate=ultimate,
    )


def heroes(abilities: Sequence[str] = ()) -> st.SearchStrategy[Hero]:
    """Make a hero with its four abilities. Its id is the name of its attribute."""
    return st.one_of([_hero(attribute, abilities) for attribute in Attribute])


def items(abilities: Sequence[str] = ()) -> st.SearchStrategy[Item]:
    """Make an item of any tier, with the id ``"item"``."""
    active = _used(Active, abilities, chance=_CHANCE)
    return st.builds(
        Item,
        id=st.just("item"),
        **_NAMED,
        tier=st.integers(1, 3),
        bonus=BONUS,
        passives=_passives(abilities, 0),
        active=st.none() | active,
    )


def runes(abilities: Sequence[str] = ()) -> st.SearchStrategy[Rune]:
    """Make a rune, with the id ``"rune"``."""
    return _used(Rune, abilities, id=st.just("rune"), **_NAMED, copies=st.integers(1, 3))


def catalogs() -> st.SearchStrategy[Catalog]:
    """Make a catalog of one pack, ``"generated"``: three heroes, up to six items and three runes.

    Its cards draw on the whole built-in vocabulary, and may name each other's abilities.
    """
    ids = [f"generated:{hero}/{ability}" for hero in Attribute for ability in _ABILITY_IDS]
    stocked = [*ids, "generated:item_0", "generated:item_3", "generated:item_4"]

    def build(team: Sequence[Hero], shop: Sequence[Item], deck: Sequence[Rune]) -> Catalog:
        # Two items a tier, from the lowest up, so that heroes can climb the ladder.
        shop = [attrs.evolve(x, id=f"item_{n}", tier=n // 2 + 1) for n, x in enumerate(shop)]
        deck = [attrs.evolve(x, id=f"rune_{n}") for n, x in enumerate(deck)]
        cards = qualified("generated", [*team, *shop, *deck])
        return checked_catalog(["generated"], cards, classes=(), left_out=set())

    def with_shop(
        names: Sequence[str], shop: st.SearchStrategy[Sequence[Item]]
    ) -> st.SearchStrategy[Catalog]:
        team = st.tuples(*[_hero(attribute, names) for attribute in Attribute])
        return st.builds(build, team, shop, st.lists(runes(names), max_size=3))

    # Only a full shop is sure to have the items that its cards name.
    some, full = st.lists(items(ids), max_size=6), st.tuples(*[items(stocked)] * 6)
    return with_shop(ids, some) | with_shop(stocked, full)


def house_rules() -> st.SearchStrategy[HouseRules]:
    """Make any mix of house rules, with a limit of 5 to 12 rounds."""
    return st.builds(
        HouseRules,
        alternation=st.sampled_from(["step", "action"]),
        target_limit=st.sampled_from(["literal", "hostile"]),
        printed_mana=st.sampled_from(["start", "cap"]),
        pure_adds_magic_attack=st.booleans(),
        attribute_bonus=st.sampled_from(["matching", "any"]),
        failed_roll_cools_down=st.booleans(),
        min_damage=st.integers(0, 2),
        max_rounds=st.sampled_from([8, 12, 10, 9, 7, 5]),
    )


def games(catalog: Catalog | None = None, max_moves: int = 150) -> st.SearchStrategy[Game]:
    """Make a game under any house rules, played at random from the picks on. It may be over.

    Args:
        catalog: The cards, with a hero of each attribute. By default, from :func:`catalogs`.
        max_moves: The most moves to play. With 0, the game is new.
    """
    if catalog is not None:
        require_type("catalog", catalog, Catalog)
    # Hypothesis often leaves the end of a long example at its simplest, so the cards come last.
    return st.builds(
        _played,
        st.sampled_from(range(require_int("max_moves", max_moves, 0, 1_000_000) + 1)),
        st.integers(0, 2**32),
        st.sampled_from([True, True, False]),
        house_rules(),
        catalogs() if catalog is None else st.just(catalog),
    )


def _played(moves: int, seed: int, track_hands: bool, rules: HouseRules, catalog: Catalog) -> Game:
    game = Game(catalog, seed=seed, house_rules=rules, track_hands=track_hands)
    chooser = random.Random(seed)
    for _ in range(moves):
        if game.outcome is not None:
            break
        game.apply(chooser.choice(game.legal_actions(chooser.choice(game.to_act))))
    return game
