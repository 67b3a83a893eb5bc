"""A wrong card field, house rule, team, deck, id or die gets an error that names it."""

import re
from functools import reduce

import attrs
import pytest
from rules.table import (
    ANY,
    ENEMY,
    NOTHING,
    SELF,
    TEAMS,
    A,
    X,
    card,
    cast,
    catalog,
    each_round,
    hero,
    learn,
    modify,
    new_game,
    pure,
    rune,
    scene,
    spell,
    wand,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx

SPELL, WAND, RUNE, HERO = spell(), wand(), rune(), card(A)
RULES, STUN, BRANCH = dr.HouseRules(), fx.Apply(fx.Stun()), fx.Chance(3, [NOTHING])
TOO_DEEP = reduce(lambda inner, _: fx.Chance(3, [inner]), range(10), NOTHING)

WRONG_TYPES = [
    (SPELL, "id", 7),
    (SPELL, "name", None),
    (SPELL, "names", ["es"]),
    (SPELL, "cost", "3"),
    (SPELL, "cost", True),
    (SPELL, "chance", 0.5),
    (SPELL, "target", "enemy"),
    (SPELL, "effects", NOTHING),
    (SPELL, "effects", [fx.Stun()]),
    (SPELL, "effects", [fx.Dispel]),
    (SPELL, "passives", [NOTHING]),
    (HERO, "attribute", "strength"),
    (HERO, "stats", {"life": 30}),
    (HERO, "abilities", ["p", "q", "r"]),
    (HERO, "ultimate", None),
    (WAND, "bonus", {"attack": 1}),
    (WAND, "active", NOTHING),
    (dr.Bonus(), "attack", 1.0),
    (pure(1), "kind", "pure"),
    (fx.Percent(1, fx.Stat.LIFE), "of", "life"),
    (fx.To(fx.Who.SELF, [NOTHING]), "who", SELF),
    (STUN, "status", fx.Stun),
    (modify(), "bonus", 3),
    (fx.CheatDeath(), "once", 1),
    (RULES, "pure_adds_magic_attack", "no"),
    (RULES, "failed_roll_cools_down", 1),
    (RULES, "max_rounds", None),
    (A, "player", True),
    (A, "attribute", "strength"),
    (dr.Pass(0), "player", "0"),
    (dr.Pick(0, "t:a"), "hero", HERO),
    (cast(A), "hero", "t:a"),
    (cast(A), "target", "t:x"),
    (dr.Attack(A, X), "target", None),
]
WRONG_VALUES = [
    (SPELL, "id", ""),
    (SPELL, "id", "Storm Hammer"),
    (SPELL, "id", "spell\n"),
    (SPELL, "name", " "),
    (SPELL, "name", "x" * 201),
    (SPELL, "name", "red\x1b[31m"),
    (SPELL, "names", {"Spanish": "Hechizo"}),
    (SPELL, "names", {"es": ""}),
    (SPELL, "cost", -1),
    (SPELL, "cost", 10**6 + 1),
    (SPELL, "chance", 0),
    (SPELL, "chance", 7),
    (SPELL, "target", None),
    (SPELL, "effects", []),
    (SPELL, "effects", [NOTHING] * 201),
    (SPELL, "effects", [TOO_DEEP]),
    (SPELL, "passives", [fx.Stun(), fx.Stun()]),
    (HERO, "abilities", HERO.abilities[:2]),
    (HERO, "abilities", [*HERO.abilities[:2], HERO.ultimate]),
    (HERO.stats, "life", 0),
    (HERO.stats, "defense", -1),
    (WAND, "tier", 0),
    (WAND, "tier", 4),
    (WAND.active, "effects", []),
    (WAND.active, "chance", 7),
    (WAND.active, "target", None),
    (RUNE, "copies", 0),
    (RUNE, "target", SELF),
    (RUNE, "effects", []),
    (RUNE, "effects", [fx.Apply(fx.Taunt())]),
    (RUNE, "effects", [fx.To(fx.Who.SELF, [NOTHING])]),
    (RUNE, "effects", [fx.Damage(fx.Percent(1, fx.The(fx.Stat.MANA, fx.Who.SELF)))]),
    (pure(1), "amount", -1),
    (NOTHING, "amount", -1),
    (STUN, "rounds", 0),
    (BRANCH, "chance", 0),
    (BRANCH, "then", []),
    (each_round(NOTHING), "effects", []),
    (fx.Shield(1), "amount", 0),
    (fx.Reflect(1), "percent", 0),
    (fx.Aura(fx.Mute()), "target", ENEMY),
    (fx.Aura(fx.Mute()), "status", fx.Aura(fx.Mute())),
    (RULES, "alternation", "turn"),
    (RULES, "target_limit", "enemy"),
    (RULES, "printed_mana", None),
    (RULES, "attribute_bonus", "all"),
    (RULES, "min_damage", -1),
    (RULES, "max_rounds", 0),
    (RULES, "max_rounds", 1_001),
    (A, "player", 2),
    (dr.Resign(0), "player", -1),
]


@pytest.mark.parametrize(
    ("good", "field", "value", "error"),
    [
        pytest.param(good, field, value, error, id=f"{type(good).__name__}.{field}")
        for error, cases in ((TypeError, WRONG_TYPES), (ValueError, WRONG_VALUES))
        for good, field, value in cases
    ],
)
def test_a_wrong_field_is_named(good, field, value, error):
    with pytest.raises(error, match=rf"^{field}\b"):
        attrs.evolve(good, **{field: value})


def test_the_default_house_rules():
    assert (
        dr.HouseRules(
            alternation="step",
            target_limit="literal",
            printed_mana="start",
            pure_adds_magic_attack=True,
            attribute_bonus="matching",
            failed_roll_cools_down=False,
            min_damage=0,
            max_rounds=100,
        )
        == RULES
    )


def test_a_wrong_house_rule_lists_the_choices():
    with pytest.raises(ValueError, match="must be 'step' or 'action', not 'actions'"):
        dr.HouseRules(alternation="actions")


def test_a_card_keeps_its_own_frozen_copy_of_a_list():
    effects = [NOTHING]
    built = dr.Rune(id="rune", name="rune", target=ANY, effects=effects)
    effects.append(pure(1))
    assert {built, RUNE} == {RUNE}
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        built.copies = 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"teams": TEAMS[0]}, "teams must be two lists of ids"),
        ({"teams": ("t:a", "t:x")}, "teams must be two lists of ids"),
        ({"teams": (TEAMS[0], TEAMS[1][:2])}, "teams[1] must have 3 heroes, not 2"),
        ({"teams": (["t:a", "t:x", "t:c"], TEAMS[1])}, "teams[0] has no agility hero"),
        ({"teams": (TEAMS[0], ["t:x", "t:y", "t:zz"])}, "no hero 't:zz'; did you mean 't:z'?"),
        ({"teams": (["a", "t:b", "t:c"], TEAMS[1])}, "no hero 'a'; did you mean 't:a'?"),
        ({"teams": ([HERO, "t:b", "t:c"], TEAMS[1])}, "teams[0]: expected the id of a card"),
        ({"decks": ["t:rune"]}, "decks must be two lists of ids"),
        (
            {"decks": ([], ["t:runa"])},
            "decks[1]: there is no rune 't:runa'; did you mean 't:rune'?",
        ),
        ({"decks": (["t:wand"], [])}, "decks[0]: there is no rune 't:wand'"),
        ({"decks": (["t:rune"] * 10_001, [])}, "10,000"),
        ({"first_player": 2}, "first_player must be 0 or 1, not 2"),
        ({"seed": 2**256}, "seed must have at most 256 bits"),
    ],
)
def test_a_wrong_set_up_is_named(options, message):
    with pytest.raises(dr.SetupError, match=re.escape(message)):
        new_game(cards=[RUNE, WAND], **options)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("catalog", None),
        ("seed", "7"),
        ("first_player", True),
        ("house_rules", {}),
        ("track_hands", 0),
    ],
)
def test_a_set_up_argument_of_the_wrong_type_is_named(name, value):
    with pytest.raises(TypeError, match=f"^{name} must be"):
        dr.Game(**{"catalog": catalog(), name: value})


@pytest.mark.parametrize(
    ("status", "ending"),
    [
        (fx.Stun, "not the class Stun: call it to make one"),
        (fx.Heal, "not the class Heal"),
        (fx.Damage(1), "not Damage(amount=1, kind=<DamageKind.MAGIC: 'magic'>)"),
    ],
)
def test_a_wrong_value_is_shown_readably(status, ending):
    with pytest.raises(TypeError, match=re.escape(ending) + "$"):
        fx.Apply(status)


def test_no_game_starts_without_a_hero_of_each_attribute_to_pick():
    with pytest.raises(dr.SetupError, match="the catalog has no strength hero"):
        dr.Game(dr.load_catalog(packs=[]))


def test_a_card_that_names_a_missing_card_gets_the_nearest_real_one():
    with pytest.raises(dr.PackError, match=r"'t:rune', effects: .*did you mean 't:a/second'"):
        catalog(cards=[rune(fx.Teach("t:a/secnod"))])


def test_a_misspelt_id_in_an_action_gets_the_nearest_real_one_in_its_message():
    with pytest.raises(dr.IllegalAction, match=r"t:a/frist.*t:a/first"):
        new_game().apply(learn(A, "frist"))


@pytest.mark.parametrize(
    ("rolls", "error", "message"),
    [
        ([], dr.NeedsRoll, "player 0 must roll one more die"),
        ([1], dr.NeedsRoll, "player 1 must roll one more die"),
        ([1, 1, 1], ValueError, "too many dice"),
        ([0, 1], ValueError, "from 1 to 6, not 0"),
        ([1, 7], ValueError, "from 1 to 6, not 7"),
    ],
)
def test_wrong_dice_change_nothing(rolls, error, message):
    game = scene({X: hero(fx.Evasion(2))}, phase=Phase.ATTACKS).game
    before = game.view(0), game.events(0)
    with pytest.raises(error, match=message):
        game.apply(dr.Attack(A, X), rolls)
    assert (game.view(0), game.events(0)) == before
