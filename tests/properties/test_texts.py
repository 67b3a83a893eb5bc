"""Two cards that can play differently never have the same text."""

import random
import re
from collections import defaultdict

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from kit.tiny_packs import pack
from properties.variations import variations

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import strategies

HIT, DRAIN = fx.Damage(9), fx.BurnMana(2)
SPARRING = [
    dr.Ability(id=name, name=name, target=dr.Target.ENEMY, effects=[effect])
    for name, effect in [("jab", HIT), ("hush", fx.Apply(fx.Silence())), ("sap", DRAIN)]
]


def ability(target, *effects):
    return dr.Ability(id="card", name="Card", target=target, effects=effects)


def course(card, seed):
    """Play a game in which every hero has the card, and list all that the players can tell."""
    is_ability = isinstance(card, dr.Ability)
    first = attrs.evolve(card if is_ability else SPARRING[0], id="card")
    stats = dr.Stats(life=60, attack=3, defense=1, magic_attack=1, mana=9)
    heroes = [
        dr.Hero(
            id=attribute.value,
            name=attribute.name,
            attribute=attribute,
            stats=stats,
            abilities=[first, *SPARRING[:2]],
            ultimate=SPARRING[2],
        )
        for attribute in dr.Attribute
    ]
    items = [attrs.evolve(card, tier=1)] if isinstance(card, dr.Item) else []
    runes = [attrs.evolve(card, copies=3)] if isinstance(card, dr.Rune) else []
    catalog = dr.load_catalog([], plugins={"trial": pack(*heroes, *items, *runes)})
    game = dr.Game(catalog, seed=seed, house_rules=dr.HouseRules(max_rounds=6))
    chooser, seen = random.Random(seed), []
    while game.outcome is None:
        actions = game.legal_actions(game.to_act[0])
        game.apply(chooser.choice(actions))
        numbers = [(x.life, x.mana, x.attack, x.defense) for x in game.view(None).heroes]
        seen.append((actions, numbers))
    return seen


def confusable(cards, write):
    """Find two cards that read the same and play differently."""
    by_text = defaultdict(list)
    for card in dict.fromkeys(cards):
        by_text[write(card)].append(card)
    for text, (first, *others) in by_text.items():
        for other in others:
            if any(course(first, seed) != course(other, seed) for seed in range(3)):
                return text, first, other
    return None


CARDS = st.one_of(
    st.builds(
        lambda target, effects: ability(target, *effects),
        st.sampled_from(dr.Target),
        st.lists(strategies.effects(), min_size=1, max_size=3),
    ),
    strategies.items(),
    strategies.runes(),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(card=CARDS)
def test_a_change_that_can_be_felt_in_play_changes_the_text(card):
    cards = [card, *variations(card)]
    assert confusable(cards, dr.describe) is None
    assert confusable(cards, lambda each: dr.describe(each, "es")) is None


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(
    "effects",
    [
        [fx.Chance(3, [fx.Chance(2, [HIT]), DRAIN])],
        [fx.Chance(3, [fx.Apply(fx.OnDamaged([fx.Chance(2, [DRAIN])]), 2)], [HIT])],
        [fx.Chance(3, [fx.Apply(fx.EachRound([HIT, HIT]), 2), DRAIN])],
        [fx.To(fx.Who.WEAKEST_ENEMY, [HIT, fx.To(fx.Who.OTHER_ENEMIES, [DRAIN])])],
        [fx.To(fx.Who.WEAKEST_ALLY, [fx.Heal(9), fx.Chance(5, [HIT])])],
        [fx.To(fx.Who.SELF, [fx.To(fx.Who.OTHER_ALLIES, [HIT])])],
        [fx.Apply(fx.Aura(fx.Modify(dr.Bonus(attack=-2))), 2)],
        [fx.Apply(fx.OnHit([fx.Apply(fx.OnHit([HIT]), 2)]), 2)],
    ],
)
def test_nor_do_the_shapes_that_are_easiest_to_confuse(effects, lang):
    card = ability(dr.Target.ENEMY, *effects)
    assert confusable([card, *variations(card)], lambda each: dr.describe(each, lang)) is None


@pytest.mark.parametrize("lost", [r"\d+", r"\(\d\) |[;.]|, | and "])
def test_the_check_notices_text_that_leaves_out_a_number_or_a_grouping(lost):
    card = ability(dr.Target.ENEMY, fx.Chance(3, [fx.Chance(2, [HIT]), DRAIN]))
    cards = [card, *variations(card)]
    assert confusable(cards, lambda each: re.sub(f"{lost}| ", "", dr.describe(each).lower()))
