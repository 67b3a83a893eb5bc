"""Hypothesis strategies for cards and games. They need the ``testing`` extra.

Cards have local ids, and small numbers so that games are short and ties are common. Where a
strategy takes ``abilities``, those are the full ids that ``Teach``, ``Forget`` and ``Refresh``
may name. Without any, no effect names a card.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

import attrs

from .. import effects as fx
from .._cards.cards import Ability, Active, Hero, Item, Rune
from .._cards.catalog import Catalog
from .._game.game import Game
from .._model.checks import require_int, require_type
from .._model.values import Attribute, Bonus, DamageKind, HouseRules, Stats, Target
from ._sparring import catalog_of

try:
    from hypothesis import strategies as st
except ModuleNotFoundError:
    raise ModuleNotFoundError(
        "dotarules.testing.strategies needs Hypothesis: install dotarules with its 'testing' "
        "extra, as in pip install '.[testing]'",
        name="hypothesis",
    ) from None

__all__ = ["catalogs", "effects", "games", "heroes", "house_rules", "items", "runes", "statuses"]

_T = TypeVar("_T")

_DEPTH = 2
_ABILITY_IDS = ("first", "second", "third", "ultimate")
_AMOUNT = st.integers(0, 9)
_POSITIVE = st.integers(1, 9)
_FACE = st.integers(1, 6)
_PERCENT = st.sampled_from([50, 1, 34, 100, 250])
_CHANCE = st.sampled_from([6, 6, 6, 5, 3, 1])
_KIND = st.sampled_from(DamageKind)
_NAME = st.sampled_from(["Card", "Ñandú", "{hero} %s", '<b>"It\'s" \\ &', "=1+1", "斧"])
_NAMES = st.sampled_from([{}, {"es": "Carta"}])
_BONUS = st.dictionaries(
    st.sampled_from([field.name for field in attrs.fields(Bonus)]), st.integers(-6, 6), max_size=3
).map(lambda changes: Bonus(**changes))


def _some(members: st.SearchStrategy[_T], least: int = 1) -> st.SearchStrategy[list[_T]]:
    return st.lists(members, min_size=least, max_size=2)


def _either(options: Sequence[st.SearchStrategy[_T]]) -> st.SearchStrategy[_T]:
    """Choose like ``one_of``, but keep repeats, which give weight, and keep the repr short."""

    def option(number: int) -> st.SearchStrategy[_T]:
        return options[number]

    return st.sampled_from(range(len(options))).flatmap(option)


@lru_cache
def _effects(ids: tuple[str, ...], depth: int, has_hero: bool) -> st.SearchStrategy[fx.Effect]:
    """Nest at most ``depth`` lists of effects. A rune's cannot refer to the hero that it lacks."""
    measures = [each for each in fx.Measure if has_hero or not each.name.startswith("OWN_")]
    status = _statuses(ids, depth, has_hero)
    options: list[st.SearchStrategy[fx.Effect]] = [
        *[st.builds(fx.Damage, _AMOUNT, _KIND)] * 2,
        *[st.builds(fx.Apply, status, st.sampled_from([1, 2, 3, None]))] * 5,
        st.builds(fx.ScaledDamage, _PERCENT, st.sampled_from(measures), _KIND),
        st.builds(fx.Heal, _AMOUNT),
        st.builds(fx.GainMana, _AMOUNT),
        st.builds(fx.BurnMana, _AMOUNT),
        st.just(fx.Dispel()),
        st.builds(fx.Refresh, st.sampled_from([None, *ids[:1]])),
    ]
    if ids:
        options += [st.builds(kind, st.sampled_from(ids)) for kind in (fx.Teach, fx.Forget)]
    if depth:
        inner = _effects(ids, depth - 1, has_hero)
        then, otherwise = _some(inner), st.lists(inner, max_size=1)
        whom = [each for each in fx.Who if has_hero or each is not fx.Who.SELF]
        options += [
            st.builds(fx.Chance, _FACE, then, otherwise),
            st.builds(fx.IfLife, st.integers(0, 30), then, otherwise),
            st.builds(fx.IfAlly, then, otherwise),
            st.builds(fx.IfStatus, _statuses(ids, 0, has_hero), then, otherwise),
            st.builds(fx.To, st.sampled_from(whom), then),
        ]
    return _either(options)


@lru_cache
def _statuses(ids: tuple[str, ...], depth: int, has_hero: bool) -> st.SearchStrategy[fx.Status]:
    plain = [fx.Stun(), fx.Silence(), fx.Mute(), fx.Disarm(), fx.Invisible(), fx.MagicImmunity()]
    options: list[st.SearchStrategy[fx.Status]] = [
        *[st.builds(fx.Modify, _BONUS)] * 3,
        *map(st.just, plain + [fx.Taunt()] * has_hero),
        st.builds(fx.Shield, _POSITIVE),
        st.builds(fx.Evasion, _FACE),
        st.builds(fx.Critical, _FACE, _POSITIVE),
        st.builds(fx.CheatDeath, _POSITIVE, st.sampled_from([True, True, False])),
        *[st.builds(kind, _PERCENT) for kind in (fx.Lifesteal, fx.Cleave, fx.Reflect)],
    ]
    if depth:
        inner = _some(_effects(ids, depth - 1, has_hero))
        kinds = fx.EachRound, fx.OnHit, fx.OnAttacked, fx.OnDamaged, fx.OnCast, fx.OnKill
        options += [st.builds(kind, inner) for kind in (*kinds, fx.EachRound)]
    side = st.sampled_from([Target.ALL_ALLIES, Target.ALL_ENEMIES])
    return _either([*options, *[st.builds(fx.Aura, _either(options), side)] * 2])


def _ids(abilities: Sequence[str]) -> tuple[str, ...]:
    if isinstance(abilities, str):
        raise TypeError("abilities must be a list of full ids, not one string")
    return tuple(abilities)


def effects(abilities: Sequence[str] = ()) -> st.SearchStrategy[fx.Effect]:
    """Make any built-in effect, with others nested in it."""
    return _effects(_ids(abilities), _DEPTH, True)


def statuses(abilities: Sequence[str] = ()) -> st.SearchStrategy[fx.Status]:
    """Make any built-in status or trigger."""
    return _statuses(_ids(abilities), _DEPTH, True)


def _passives(abilities: Sequence[str], least: int) -> st.SearchStrategy[list[fx.Status]]:
    listed = st.lists(statuses(abilities), min_size=least, max_size=least + 1)
    return listed.map(lambda passives: list(dict.fromkeys(passives)))


def _ability(card_id: str, abilities: Sequence[str]) -> st.SearchStrategy[Ability]:
    named = {"id": st.just(card_id), "name": _NAME, "names": _NAMES}
    active = st.builds(
        Ability,
        **named,
        cost=st.integers(0, 5),
        target=st.sampled_from(Target),
        chance=_CHANCE,
        effects=_some(effects(abilities)),
        passives=_either([st.just([]), st.just([]), _passives(abilities, 0)]),
    )
    return _either([active, active, st.builds(Ability, **named, passives=_passives(abilities, 1))])


def _hero(attribute: Attribute, abilities: Sequence[str]) -> st.SearchStrategy[Hero]:
    *basics, ultimate = (_ability(card_id, abilities) for card_id in _ABILITY_IDS)
    low = st.integers(0, 4)
    return st.builds(
        Hero,
        id=st.just(attribute.value),
        name=_NAME,
        names=_NAMES,
        attribute=st.just(attribute),
        stats=st.builds(
            Stats,
            life=st.sampled_from([20, 30, 45, 12, 1]),
            attack=st.integers(0, 6),
            defense=low,
            magic_attack=low,
            magic_defense=low,
            mana=_AMOUNT,
        ),
        abilities=st.tuples(*basics),
        ultimate=ultimate,
    )


def heroes(abilities: Sequence[str] = ()) -> st.SearchStrategy[Hero]:
    """Make a hero with its four abilities. Its id is the name of its attribute."""
    return st.one_of([_hero(attribute, abilities) for attribute in Attribute])


def items(abilities: Sequence[str] = ()) -> st.SearchStrategy[Item]:
    """Make an item of any tier, with the id ``"item"``."""
    active = st.builds(
        Active, target=st.sampled_from(Target), effects=_some(effects(abilities)), chance=_CHANCE
    )
    return st.builds(
        Item,
        id=st.just("item"),
        name=_NAME,
        names=_NAMES,
        tier=st.integers(1, 3),
        bonus=_BONUS,
        passives=_passives(abilities, 0),
        active=st.none() | active,
    )


def runes(abilities: Sequence[str] = ()) -> st.SearchStrategy[Rune]:
    """Make a rune, with the id ``"rune"``."""
    return st.builds(
        Rune,
        id=st.just("rune"),
        name=_NAME,
        names=_NAMES,
        target=st.sampled_from([target for target in Target if target is not Target.SELF]),
        effects=_some(_effects(_ids(abilities), _DEPTH, False)),
        copies=st.integers(1, 3),
    )


def catalogs() -> st.SearchStrategy[Catalog]:
    """Make a catalog of one pack, ``"generated"``: three heroes, up to six items and three runes.

    Its cards draw on the whole built-in vocabulary, and may name each other's abilities.
    """
    ids = [f"generated:{hero}/{ability}" for hero in Attribute for ability in _ABILITY_IDS]

    def build(team: Sequence[Hero], shop: Sequence[Item], deck: Sequence[Rune]) -> Catalog:
        # Two items a tier, from the lowest up, so that heroes can climb the ladder.
        shop = [attrs.evolve(x, id=f"item_{n}", tier=n // 2 + 1) for n, x in enumerate(shop)]
        deck = [attrs.evolve(x, id=f"rune_{n}") for n, x in enumerate(deck)]
        return catalog_of("generated", team, shop, deck)

    item = items(ids)
    return st.builds(
        build,
        st.tuples(*[_hero(attribute, ids) for attribute in Attribute]),
        st.lists(item, max_size=6) | st.tuples(*[item] * 6),
        st.lists(runes(ids), max_size=3),
    )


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
