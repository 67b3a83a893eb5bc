"""Sentences for what happens in a game."""

import attrs
import pytest
from frontend.sampler import (
    CATALOG,
    FOE_KNIGHT,
    FOE_SAGE,
    KNIGHT,
    ROGUE,
    SAGE,
    play,
    public,
    specimens,
    started,
)
from golden.recording import catalog_of

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

BOLT = "sampler:sage/bolt"
OUTCOMES = [
    dr.Outcome(None if reason in ("mutual_defeat", "round_limit") else 1, reason)
    for reason in dr.EndReason
]


def duel(*enemies, mana=20):
    sage = Placed("sampler:sage", learned=[BOLT, "sampler:sage/hex"], mana=mana)
    return Scenario(CATALOG, [sage], enemies, phase=dr.Phase.ABILITIES)


def both(game, thing):
    english, spanish = game.describe(thing), game.describe(thing, "es")
    assert english != spanish
    for sentence in (english, spanish):
        assert sentence[0].isupper()
        assert sentence[-1] in ".?"
        assert sentence.isprintable()
        assert not any(slip in sentence for slip in ("{", "None", "  ", "sampler:", "cousins:"))
    return english, spanish


def test_every_action_and_event_has_a_sentence_in_each_language():
    game, things = specimens()
    told = [(game, thing) for thing in things]
    for seed in range(4):
        other = play(dr.Game(catalog_of("cousins"), seed=seed), seed=seed)
        told += [(other, event) for event in dict.fromkeys(other.events(0))]
    assert {type(thing) for _, thing in told} == public(dr.Action | dr.Event)
    for game, thing in told:
        both(game, thing)


def test_every_refusal_code_outcome_and_phase_has_a_sentence_of_its_own():
    things = [dr.Refusal(x, dr.Cast(SAGE, BOLT, FOE_SAGE), BOLT, 6, 4) for x in dr.RefusalCode]
    things += [*OUTCOMES, *map(dr.PhaseStarted, dr.Phase)]
    game = started()
    assert len({sentence for thing in things for sentence in both(game, thing)}) == 2 * len(things)


def test_a_refusal_gives_the_numbers():
    game = duel(mana=4).game
    refusal = game.check(dr.Cast(SAGE, BOLT, FOE_KNIGHT))
    assert both(game, refusal) == (
        "Sage needs 6 mana and has 4.",
        "Sabia necesita 6 de Maná y tiene 4.",
    )
    with pytest.raises(dr.IllegalAction, match=r"^Sage needs 6 mana and has 4\.$"):
        game.apply(refusal.action)


@pytest.mark.parametrize(
    ("action", "sentence"),
    [
        (dr.Cast(SAGE, BOLT), "Bolt needs a target."),
        (dr.Cast(SAGE, "sampler:sage/touch", KNIGHT), "Sage has not learned Touch."),
        (dr.Attack(SAGE, FOE_SAGE), "That cannot be done in this step."),
        (dr.Pass(1), "Player 2 has nothing to decide right now."),
        (
            dr.Cast(SAGE, "bolt\x1b"),
            r"There is no card 'bolt\x1b' for that action. Did you mean 'sampler:sage/bolt'?",
        ),
    ],
)
def test_reasons(action, sentence):
    game = duel().game
    assert game.describe(game.check(action)) == sentence


def test_a_cast_is_told_with_its_cost_and_its_effects():
    game = duel("sampler:knight").game
    events = game.apply(dr.Cast(SAGE, BOLT, FOE_KNIGHT))[:4]
    assert [both(game, event) for event in events] == [
        ("Sage casts Bolt on Knight.", "Sabia lanza Rayo sobre Knight."),
        ("Sage spends 6 mana and has 14.", "Sabia gasta 6 de Maná y queda con 14."),
        (
            "Bolt: Knight takes 4 magic damage and has 36 life.",
            "Rayo: Knight recibe 4 de Daño Mágico y queda con 36 de Vida.",
        ),
        ("Bolt: Knight loses 6 mana and has 14.", "Rayo: Knight pierde 6 de Maná y queda con 14."),
    ]


def test_mana_burnt_from_a_twin_is_not_told_as_spent():
    game = duel("sampler:sage").game
    burnt = game.apply(dr.Cast(SAGE, BOLT, FOE_SAGE))[3]
    assert game.describe(burnt) == "Bolt: Sage (Player 2) loses 6 mana and has 14."


def test_a_status_is_told_with_its_bearer_its_source_and_its_end():
    game = duel("sampler:knight").game
    end = dr.Expiry(5, dr.Phase.ABILITIES, False)
    held = dr.ActiveStatus(fx.Taunt(), "sampler:knight/roar", 1, FOE_KNIGHT, end)
    aura = attrs.evolve(held, status=fx.Aura(fx.Mute()), end=None)
    events = [
        dr.StatusApplied(SAGE, held),
        dr.StatusEnded(SAGE, held, None),
        dr.StatusEnded(SAGE, held, "sampler:water"),
        dr.StatusApplied(SAGE, aura),
    ]
    assert [game.describe(event) for event in events] == [
        "Roar: Sage must attack Knight (until the Abilities step begins in round 5).",
        'Roar: "Sage must attack Knight" ends.',
        'Water: "Sage must attack Knight" from Roar ends.',
        "Roar: while Sage lives, each hero on its side cannot use items "
        "(for the rest of the game).",
    ]


def test_a_hero_is_named_by_its_place_until_the_picks_are_revealed():
    assert dr.Game(CATALOG).describe(ROGUE, "es") == "Héroe de Agilidad (Jugador 1)"


def spoilt(thing):
    """Give copies of a value with one field made absurd, as a caller might build them."""
    for field in attrs.fields(type(thing)):
        value = getattr(thing, field.name)
        if type(value) is int:
            absurd = [-7, 99, 10**15]
        elif type(value) is str:
            absurd = ["", "\x1b[2J\r\n\u202e", "{hero}{0", "\ud800" * 5000]
        else:
            absurd = list(spoilt(value)) if isinstance(value, dr.ActiveStatus) else []
        for other in absurd:
            yield attrs.evolve(thing, **{field.name: other})


def test_absurd_values_still_give_a_short_printable_sentence():
    game, things = specimens()
    events = {(type(x), getattr(x, "chance", 0)): x for x in things if isinstance(x, dr.Event)}
    refusals = [dr.Refusal(x, dr.Cast(SAGE, "\x07"), BOLT, 1, 2, BOLT) for x in dr.RefusalCode]
    absurd = [other for thing in [*events.values(), *refusals] for other in spoilt(thing)]
    assert len(absurd) > 300
    for thing in [*absurd, dr.ChainCut(("\x1b", ""))]:
        for lang in ("en", "es"):
            sentence = game.describe(thing, lang)
            assert sentence.isprintable()
            assert len(sentence) < 1000


def test_learning_another_heros_ability_is_refused_in_those_words():
    team = ["base:sven", "base:viper", "base:lina"]
    game = dr.Game(dr.load_catalog(["base"]), [team, ["base:tidehunter", *team[1:]]])
    refusal = game.check(dr.Learn(dr.Slot(0, dr.Attribute.STRENGTH), "base:lina/dragon_slave"))
    assert game.describe(refusal) == "Sven cannot learn Dragon Slave: it is another hero's ability."
