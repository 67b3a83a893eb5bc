"""Buttons, forecasts, and heroes as they stand: all that a screen needs."""

import re
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import attrs
import pytest
from frontend.sampler import (
    CATALOG,
    CUSTOM_CATALOG,
    FOE_KNIGHT,
    FOE_ROGUE,
    FOE_SAGE,
    KNIGHT,
    ROGUE,
    SAGE,
    Echo,
    play,
    specimens,
    started,
    table,
)

import dotarules as dr
from dotarules import effects as fx

BASH, BOLT, GUARD = "sampler:knight/bash", "sampler:sage/bolt", "sampler:knight/guard"
Code = dr.RefusalCode


def button(game, hero, card):
    (found,) = [x for x in game.options(0) if (x.hero, x.card) == (hero, card)]
    return found


def held(status, by=FOE_KNIGHT, source="sampler:knight/roar", **fields):
    return dr.ActiveStatus(status, source, by.player, by, **fields)


def test_a_grey_button_has_its_reason():
    game = table(dr.Phase.ABILITIES, {SAGE: {"mana": 5}, KNIGHT: {"cooldowns": {BASH: 6}}})
    dear = button(game, SAGE, BOLT)
    assert (dear.actions, dear.refusal.needed, dear.refusal.actual) == ((), 6, 5)
    assert button(game, KNIGHT, BASH).refusal.code is Code.ON_COOLDOWN
    assert button(game, ROGUE, "sampler:rogue/blur").refusal.code is Code.NOT_ACTIVATABLE
    assert button(game, KNIGHT, GUARD) == dr.Option(
        KNIGHT, GUARD, (dr.Cast(KNIGHT, GUARD),), None, ()
    )
    assert button(game, None, None).actions == (dr.Pass(0),)
    assert game.options(1) == ()


def test_a_lit_button_says_why_each_other_hero_cannot_be_chosen():
    game = table(dr.Phase.ABILITIES, {FOE_KNIGHT: {"marked": True}, FOE_ROGUE: {"life": 0}})
    bolt = button(game, SAGE, BOLT)
    assert (bolt.actions, bolt.refusal) == ((dr.Cast(SAGE, BOLT, FOE_SAGE),), None)
    assert [(x.action.target, x.code, x.fault) for x in bolt.refused] == [
        (FOE_KNIGHT, Code.ALREADY_TARGETED, None),
        (FOE_ROGUE, Code.BAD_TARGET, dr.TargetFault.DEFEATED),
    ]


def test_an_attack_is_a_button_and_the_pass_is_grey():
    game = table(dr.Phase.ATTACKS, {ROGUE: {"statuses": [held(fx.Taunt())]}})
    assert button(game, ROGUE, None).actions == (dr.Attack(ROGUE, FOE_KNIGHT),)
    assert len(button(game, ROGUE, None).refused) == 2
    assert button(game, None, None).refusal.code is Code.MUST_ACT


def test_an_item_has_the_reason_of_its_most_promising_swap():
    game = table(dr.Phase.EQUIP, {KNIGHT: {"items": ["sampler:axe", "sampler:ring"]}})
    swap = dr.Equip(KNIGHT, "sampler:belt", "sampler:ring")
    assert button(game, KNIGHT, "sampler:belt").actions == (swap,)
    assert button(game, KNIGHT, "sampler:axe").refusal.code is Code.DUPLICATE_ITEM
    assert button(game, KNIGHT, "sampler:orb").refusal.code is Code.WRONG_TIER


def test_with_real_decks_a_rune_is_grey_once_its_copies_are_discarded():
    game = table(dr.Phase.RUNE, track_hands=False, discards=[["sampler:lesson"], []])
    assert button(game, None, "sampler:lesson").refusal.code is Code.NOT_IN_HAND
    assert len(button(game, None, "sampler:water").actions) == 3


def test_the_forecast_of_an_attack():
    # Attack 6 and a bonus of 1, 2 or 3, against a defense of 2 and 1 from an aura.
    game = table(dr.Phase.ATTACKS, {FOE_SAGE: {"life": 6}})
    third = Fraction(1, 3)
    assert game.forecast(dr.Attack(SAGE, FOE_SAGE)) == {
        FOE_SAGE: dr.Forecast(-6, -4, Fraction(-5), third, ((-6, third), (-5, third), (-4, third)))
    }


def test_a_forecast_has_misses_rescues_and_heals_and_nobody_who_is_untouched():
    lives = {FOE_KNIGHT: {"life": 1}, SAGE: {"life": 20, "items": ["sampler:axe", "sampler:wand"]}}
    game = table(dr.Phase.ATTACKS, lives)
    blurred = game.forecast(dr.Attack(KNIGHT, FOE_ROGUE))
    assert list(blurred) == [FOE_ROGUE]
    assert (blurred[FOE_ROGUE].most, blurred[FOE_ROGUE].mean) == (0, Fraction(-5 * 4, 6))
    reborn = game.forecast(dr.Attack(SAGE, FOE_KNIGHT))
    assert {slot: (x.least, x.most, x.defeat) for slot, x in reborn.items()} == {
        SAGE: (1, 1, 0),
        FOE_KNIGHT: (9, 9, 0),
        FOE_ROGUE: (-1, -1, 0),
        FOE_SAGE: (-1, -1, 0),
    }
    assert game.forecast(dr.Resign(0)) == {}
    with pytest.raises(dr.IllegalAction):
        game.forecast(dr.Attack(SAGE, KNIGHT))


def test_a_view_has_auras_blocks_and_costs():
    mute = held(fx.Aura(fx.Mute(), dr.Target.ALL_ENEMIES))
    game = table(changes={FOE_KNIGHT: {"statuses": [mute]}, SAGE: {"statuses": [held(fx.Taunt())]}})
    sage = game.view(None).hero(SAGE)
    guard = fx.Modify(dr.Bonus(defense=1))
    assert sage.auras == (held(guard, KNIGHT, "sampler:knight/rebirth"), held(fx.Mute()))
    assert sage.blocks == (fx.Block.ITEMS, fx.Block.OTHER_VICTIMS)
    assert (list(sage.costs), sage.costs[BOLT]) == (sorted(sage.learned), 6)


@pytest.mark.parametrize(
    ("thing", "english", "spanish"),
    [
        (
            held(fx.Shield(9), source=GUARD, tally=8, end=dr.Expiry(6, dr.Phase.ITEMS, False)),
            "Guard: this hero has a shield with 1 left (until the Items step begins in round 6).",
            "Guard: este Héroe tiene un escudo que aún absorbe 1 "
            "(hasta el inicio del paso de Objetos de la Ronda 6).",
        ),
        (
            held(fx.Taunt()),
            "Roar: this hero must attack Knight (Bo).",
            "Roar: este Héroe debe atacar a Knight (Bo).",
        ),
        (
            held(fx.CheatDeath(10), source="sampler:knight/rebirth", tally=1),
            "Rebirth: this hero can no longer cheat death: that has been used.",
            "Rebirth: este Héroe ya no puede burlar a la muerte: el rescate está gastado.",
        ),
        (
            held(fx.OnCast([fx.Apply(fx.Shield(9))]), tally=2),
            "Roar: when this hero casts an ability, for 1 round, it has a shield that absorbs "
            "9 damage (count: 2).",
            "Roar: cuando este Héroe lanza una Habilidad, durante 1 Ronda, tiene un escudo que "
            "absorbe 9 de daño (cuenta: 2).",
        ),
        (held(Echo()), "Roar: this hero echoes.", "Roar: este Héroe resuena."),
        ((BOLT, 2), "Bolt: the count is 2.", "Rayo: el contador marca 2."),
        (("mine:loot", BOLT), "Loot: the marker shows Bolt.", "Loot: la ficha indica Rayo."),
    ],
)
def test_a_status_or_a_counter_is_told_as_it_stands(thing, english, spanish):
    game = started(CUSTOM_CATALOG)
    told = [game.describe(thing, lang, players=["Ana", "Bo"]) for lang in ("en", "es")]
    assert told == [english, spanish]


def test_a_shield_in_play_tells_what_it_has_left():
    game = table(dr.Phase.ATTACKS, {FOE_SAGE: {"statuses": [held(fx.Shield(9), source=GUARD)]}})
    game.apply(dr.Attack(SAGE, FOE_SAGE), rolls=[1])
    (shield,) = game.view(0).hero(FOE_SAGE).statuses
    assert game.describe(shield) == "Guard: this hero has a shield with 5 left."


@pytest.mark.parametrize("name", ["{hero} %s {0}", "<b>a, b</b>", "el loco", "isa de", "(1) x"])
def test_a_players_name_stays_as_it_is(name):
    game = started()
    assert game.describe(dr.Pass(0), players=(name, "Bo")) == f"{name} passes."
    assert game.describe(dr.Attack(FOE_SAGE, KNIGHT), "es", players=(name, "Bo")) == (
        f"Sabia (Bo) ataca a Knight ({name})."
    )
    assert game.describe(dr.Pass(0)) == "Player 1 passes."


def test_a_players_name_cannot_act_on_a_terminal():
    assert started().describe(dr.Pass(1), players=("", "\x1b[2J\n")) == r"\x1b[2J\n passes."


@pytest.mark.parametrize("players", ["AB", ["Ana"], ["Ana", None], {"Ana", "Bo"}])
def test_players_are_two_strings(players):
    with pytest.raises(TypeError, match="player"):
        started().describe(dr.Pass(0), players=players)


def test_the_routine_events_are_the_bookkeeping():
    game = table(dr.Phase.ABILITIES)
    told = [x for x in game.apply(dr.Cast(SAGE, BOLT, FOE_SAGE)) if not dr.is_routine(x)]
    assert [game.describe(x, players=["Ana", "Bo"]) for x in told] == [
        "Sage (Ana) casts Bolt on Sage (Bo).",
        "Bolt: Sage (Bo) takes 4 magic damage and has 36 life.",
        "Bolt: Sage (Bo) loses 6 mana and has 3.",
        "Storm: Sage (Ana) gains 1 mana and has 4.",
    ]
    opening = play(started(), lambda game: game.phase is dr.Phase.EQUIP).events(0)
    kept = {type(event) for event in opening if not dr.is_routine(event)}
    assert kept == {dr.RoundStarted, dr.AbilityLearned}


def test_the_glossary_has_every_card_and_label():
    words = dr.glossary(CATALOG, "es")
    assert list(words.cards) == list(CATALOG.cards)
    assert words.cards[BOLT] == dr.CardText("Rayo", dr.describe(CATALOG.cards[BOLT], "es"))
    assert "Rayo" in words.cards["sampler:lesson"].rules
    assert words.labels["target"]["all_allies"] == "Todos los aliados"
    assert (words.labels["phase"]["items"], words.labels["block"]["items"]) == (
        "Objetos",
        "sin Objetos",
    )
    numbers = {field.name for field in attrs.fields(dr.HeroView) if field.type is int}
    assert numbers <= set(words.labels["stat"])
    assert dr.loads(dr.dumps(words), dr.Glossary) == words


def test_sentences_are_the_same_from_any_number_of_threads():
    game, things = specimens()

    def tell(name):
        return [game.describe(x, "es", players=(f"<{name}>", "Bo")) for x in things]

    alone = tell("")
    with ThreadPoolExecutor(4) as pool:
        for told in pool.map(tell, [1, 2, 1, 2]):
            assert [re.sub(r"<\d>", "<>", sentence) for sentence in told] == alone
