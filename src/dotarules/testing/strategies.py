"""Hypothesis strategies for cards and games. They need the ``testing`` extra.

Cards have local ids, and small numbers so that games are short and ties are common. Where a
strategy takes ``abilities``, those are the full ids of the abilities and items that words such
as ``Teach`` may name. Without any, no word names a card.
"""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import attrs

import dotarules as dr

from .. import effects as fx
from .._model.checks import require_int, require_type
from .._model.values import CHOOSING_TARGETS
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

from ._generating import BONUS, COUNTERS, HEX, Allowed, either, with_keywords, words

__all__ = ["catalogs", "effects", "games", "heroes", "house_rules", "items", "runes", "statuses"]

_T = TypeVar("_T")

_DEPTH = 2
_ABILITY_IDS = ("first", "second", "third", "ultimate")
_CHANCE = st.sampled_from([6, 6, 6, 5, 3, 1])
_NAMED: dict[str, st.SearchStrategy[Any]] = {
    "name": st.sampled_from(["Card", "Ñandú", "{hero} %s", '<b>"It\'s" \\ &', "=1+1", "斧"]),
    "names": st.sampled_from([{}, {"es": "Carta"}]),
}


_KEYWORDS = (
    dr.Keyword(id="souls", name="Souls", singular="Soul"),
    dr.Keyword(id="charges", name="Charges", per_card=True),
    dr.Keyword(id="hex", name="Hex", statuses=[fx.Silence(), fx.Shield(fx.X())], harmful=True),
)


def _words(role: type, abilities: Sequence[str], scope: fx.Scope) -> st.SearchStrategy[Any]:
    if isinstance(abilities, str):
        raise TypeError("abilities must be a list of full ids, not one string")
    return words(role, Allowed(tuple(abilities), scope, _DEPTH))


def _used(
    kind: Callable[..., _T], abilities: Sequence[str], **fields: st.SearchStrategy[Any]
) -> st.SearchStrategy[_T]:
    """Make something that has a target, and effects that suit it."""

    def aimed_at(target: dr.Target) -> st.SearchStrategy[_T]:
        scope = IN_PLAY if kind is dr.Rune else IN_PLAY | fx.Scope.OWNER
        if target in CHOOSING_TARGETS:
            scope |= fx.Scope.CHOSEN
        listed = st.lists(_words(fx.Effect, abilities, scope), min_size=1, max_size=2)
        return st.builds(kind, target=st.just(target), effects=listed, **fields)

    barred = (dr.Target.SELF, dr.Target.OTHER_ALLY) if kind is dr.Rune else ()
    ways = [aimed_at(x) for x in dr.Target if x not in barred]
    if kind in (dr.Ability, dr.Active):
        modes = [_used(dr.Mode, abilities, id=st.just(x), **_NAMED) for x in ("left", "right")]
        ways += [st.builds(kind, modes=st.tuples(*modes), **fields)] * 2
    return either(ways)


def effects(abilities: Sequence[str] = ()) -> st.SearchStrategy[fx.Effect]:
    """Make any built-in effect, with others nested in it."""
    return _words(fx.Effect, abilities, IN_PLAY | fx.Scope.OWNER)


def statuses(abilities: Sequence[str] = ()) -> st.SearchStrategy[fx.Status]:
    """Make any built-in status or trigger."""
    return _words(fx.Status, abilities, fx.Scope.OWNER)


def _passives(abilities: Sequence[str], least: int) -> st.SearchStrategy[list[fx.Status]]:
    listed = st.lists(statuses(abilities), min_size=least, max_size=least + 1)
    return listed.map(lambda passives: list(dict.fromkeys(passives)))


def _ability(card_id: str, abilities: Sequence[str]) -> st.SearchStrategy[dr.Ability]:
    typed = st.sampled_from([{}, {}, {}, {"es": "Hace {algo}."}])
    named = {"id": st.just(card_id), **_NAMED, "texts": typed}
    active = _used(
        dr.Ability,
        abilities,
        **named,
        cost=st.integers(0, 5),
        chance=_CHANCE,
        passives=either([st.just([]), st.just([]), _passives(abilities, 0)]),
    )
    return either(
        [active, active, st.builds(dr.Ability, **named, passives=_passives(abilities, 1))]
    )


def _hero(attribute: dr.Attribute, abilities: Sequence[str]) -> st.SearchStrategy[dr.Hero]:
    *basics, ultimate = (_ability(card_id, abilities) for card_id in _ABILITY_IDS)
    low = st.integers(0, 4)
    return st.builds(
        dr.Hero,
        id=st.just(attribute.value),
        **_NAMED,
        attribute=st.just(attribute),
        stats=st.builds(
            dr.Stats,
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


def heroes(abilities: Sequence[str] = ()) -> st.SearchStrategy[dr.Hero]:
    """Make a hero with its four abilities. Its id is the name of its attribute."""
    return st.one_of([_hero(attribute, abilities) for attribute in dr.Attribute])


def items(abilities: Sequence[str] = ()) -> st.SearchStrategy[dr.Item]:
    """Make an item of any tier, with the id ``"item"``."""
    active = _used(dr.Active, abilities, chance=_CHANCE)
    return st.builds(
        dr.Item,
        id=st.just("item"),
        **_NAMED,
        tier=st.integers(1, 3),
        bonus=BONUS,
        passives=_passives(abilities, 0),
        active=st.none() | active,
    )


def runes(abilities: Sequence[str] = ()) -> st.SearchStrategy[dr.Rune]:
    """Make a rune, with the id ``"rune"``."""
    return _used(dr.Rune, abilities, id=st.just("rune"), **_NAMED, copies=st.integers(1, 3))


def _catalog(cards: Sequence[dr.Hero | dr.Item | dr.Rune | dr.Keyword]) -> dr.Catalog:
    return checked_catalog(["generated"], qualified("generated", cards), (), set())


def catalogs() -> st.SearchStrategy[dr.Catalog]:
    """Make a catalog of one pack, ``"generated"``: three heroes, up to six items and three runes.

    Its cards draw on the whole built-in vocabulary, and may name each other's abilities. It has
    named counters, and keywords that are made out of some of its words.
    """
    ids = [f"generated:{hero}/{ability}" for hero in dr.Attribute for ability in _ABILITY_IDS]
    ids += [*COUNTERS, HEX]
    stocked = [*ids, "generated:item_0", "generated:item_3", "generated:item_4"]

    def build(
        seed: int, team: Sequence[dr.Hero], shop: Sequence[dr.Item], deck: Sequence[dr.Rune]
    ) -> dr.Catalog:
        # Two items a tier, from the lowest up, so that heroes can climb the ladder.
        shop = [attrs.evolve(x, id=f"item_{n}", tier=n // 2 + 1) for n, x in enumerate(shop)]
        deck = [attrs.evolve(x, id=f"rune_{n}") for n, x in enumerate(deck)]
        plain: list[dr.Hero | dr.Item | dr.Rune] = [*team, *shop, *deck]
        chooser = random.Random(seed)
        with suppress(ValueError):  # A keyword may not fit where its word did.
            keywords = list(_KEYWORDS)
            return _catalog(
                [*[with_keywords(card, keywords, chooser) for card in plain], *keywords]
            )
        return _catalog([*_KEYWORDS, *plain])

    def with_shop(
        names: Sequence[str], shop: st.SearchStrategy[Sequence[dr.Item]]
    ) -> st.SearchStrategy[dr.Catalog]:
        team = st.tuples(*[_hero(attribute, names) for attribute in dr.Attribute])
        return st.builds(
            build, st.integers(0, 2**32), team, shop, st.lists(runes(names), max_size=3)
        )

    # Only a full shop is sure to have the items that its cards name.
    some, full = st.lists(items(ids), max_size=6), st.tuples(*[items(stocked)] * 6)
    return with_shop(ids, some) | with_shop(stocked, full)


def house_rules() -> st.SearchStrategy[dr.HouseRules]:
    """Make any mix of house rules, with a limit of 5 to 12 rounds."""
    return st.builds(
        dr.HouseRules,
        alternation=st.sampled_from(["step", "action"]),
        target_limit=st.sampled_from(["literal", "hostile"]),
        printed_mana=st.sampled_from(["start", "cap"]),
        pure_adds_magic_attack=st.booleans(),
        attribute_bonus=st.sampled_from(["matching", "any"]),
        failed_roll_cools_down=st.booleans(),
        min_damage=st.integers(0, 2),
        max_rounds=st.sampled_from([8, 12, 10, 9, 7, 5]),
        mana_per_round=st.sampled_from([2, 2, 0, 5]),
        cooldown=st.sampled_from([2, 2, 1, 3]),
        item_slots=st.sampled_from([2, 2, 1, 3]),
        hand_size=st.sampled_from([3, 3, 0, 1, 4]),
        ultimate_round=st.sampled_from([4, 4, 1, 6]),
        passives=either([st.just(())] * 3 + [_passives((), 1)]),
    )


def games(catalog: dr.Catalog | None = None, max_moves: int = 150) -> st.SearchStrategy[dr.Game]:
    """Make a game under any house rules, played at random from the picks on. It may be over.

    Args:
        catalog: The cards, with a hero of each attribute. By default, from :func:`catalogs`.
        max_moves: The most moves to play. With 0, the game is new.
    """
    if catalog is not None:
        require_type("catalog", catalog, dr.Catalog)
    # Hypothesis often leaves the end of a long example at its simplest, so the cards come last.
    return st.builds(
        _played,
        st.sampled_from(range(require_int("max_moves", max_moves, 0, 1_000_000) + 1)),
        st.integers(0, 2**32),
        st.sampled_from([True, True, False]),
        house_rules(),
        catalogs() if catalog is None else st.just(catalog),
    )


def _played(
    moves: int, seed: int, track_hands: bool, rules: dr.HouseRules, catalog: dr.Catalog
) -> dr.Game:
    game = dr.Game(catalog, seed=seed, house_rules=rules, track_hands=track_hands)
    chooser = random.Random(seed)
    for _ in range(moves):
        if game.outcome is not None:
            break
        game.apply(chooser.choice(game.legal_actions(chooser.choice(game.to_act))))
    return game
