"""Triggers on a defeat, runaway cards, and what events, dice and refusals say of themselves."""

import json
import pickle

import attrs
import pytest
from rules.table import (
    ALL_ENEMIES,
    FALLEN,
    SELF,
    A,
    B,
    Unwritten,
    X,
    Y,
    Z,
    advance,
    cast,
    catalog,
    hero,
    idle,
    item,
    new_game,
    of,
    play,
    pure,
    rune,
    scene,
    spell,
    use,
    wand,
)

import dotarules as dr
from dotarules import effects as fx


def test_9_9_a_killing_blow_still_does_what_is_for_others():
    s = scene({A: hero(fx.OnHit([fx.To(fx.Who.SELF, [fx.Heal(2)])]), life=50), X: hero(life=1)})
    s.play(dr.Attack(A, X), [1])
    assert s[A].life == 52


def test_9_9_and_rolls_what_leads_to_it():
    bolt = fx.Chance(3, [pure(9), fx.To(fx.Who.OTHER_ENEMIES, [pure(2)])])
    s = scene({A: hero(fx.OnHit([bolt])), X: hero(life=1)})
    events = s.play(dr.Attack(A, X), [1, 3])
    assert [(x.hero, x.amount) for x in of(dr.Damaged, events)] == [(X, 6), (Y, 2), (Z, 2)]


def test_9_10_a_second_aura_takes_over_before_the_defeats_triggers():
    curse = item("curse", fx.Aura(fx.OnKill([fx.BurnMana(2)]), ALL_ENEMIES))
    s = scene({X: hero(curse, life=1), Y: hero(curse)})
    s.play(dr.Attack(A, X), [1])
    assert s[A].mana == 18


def nested(depth):
    effects = [fx.GainMana(1)] * 10
    for _ in range(depth):
        effects = [fx.To(fx.Who.ALL_ALLIES, effects)]
    return rune(*effects)


def test_9_7_a_card_that_is_sure_to_do_too_much_is_refused():
    catalog(cards=[nested(4)])  # 3 ** 4 * 10 gains, and 40 steps to reach them.
    with pytest.raises(dr.PackError, match=r"t:rune.*the limit is 2,000"):
        catalog(cards=[nested(9)])


def test_9_7_any_other_is_cut_in_play_and_the_game_can_be_saved():
    effects = [fx.GainMana(1)]
    for _ in range(4):
        effects = [fx.Repeat(fx.Stat.LIFE, effects)]
    s = scene(hands=([rune(*effects)], []))
    events = s.play(play(0, A))
    assert of(dr.ChainCut, events) == [dr.ChainCut(("t:rune",))]
    assert 1_500 < len(of(dr.ManaChanged, events)) <= 2_000
    assert dr.loads(dr.dumps(s.game), dr.Game).view(0) == s.game.view(0)


def test_9_7_statuses_that_answer_hits_with_hits_are_cut():
    @attrs.frozen
    class Mirror(Unwritten, fx.Status):
        tag = "t:mirror"

        def absorb(self, ctx, hit):
            ctx.run([pure(1)], hit.by)
            return 0

    s = scene({A: hero(item("left", Mirror())), X: hero(item("right", Mirror()))})
    events = s.play(dr.Attack(A, X), [1])
    assert of(dr.ChainCut, events) == [dr.ChainCut(("t:left", "t:right"))]


def test_the_engine_writes_nothing_on_a_packs_objects():
    status = Loose()
    s = scene({A: hero(wand(fx.Apply(status), target=SELF))})
    s.play(use(A))
    assert vars(status) == {}
    assert pickle.loads(pickle.dumps(s.game.catalog)).items == s.game.catalog.items


@attrs.frozen(slots=False)
class Loose(Unwritten, fx.Status):
    tag = "t:loose"


def test_a_trigger_that_names_a_field_its_event_lacks_is_refused_at_load():
    @attrs.frozen
    class Aimed(Unwritten, fx.Trigger):
        tag = "t:aimed"
        event = dr.AbilityCast
        bearer_is = "target"

        def react(self, ctx, event, bearer):
            pass

    with pytest.raises(dr.PackError, match=r"Aimed.*bearer_is"):
        catalog(cards=[item("charm", Aimed())])


def test_a_save_at_the_highest_count_of_dice_can_be_saved_again():
    save = json.loads(dr.dumps(advance(new_game(), dr.Phase.ATTACKS)))
    assert "rolled" in save["position"]
    save["position"]["rolled"] = 10**10
    game = dr.loads(json.dumps(save), dr.Game)
    idle(game)
    assert dr.loads(dr.dumps(game), dr.Game).view(0) == game.view(0)


def test_mana_for_a_taught_spell_is_spent_and_burnt_mana_is_lost():
    thief = hero(wand(fx.Teach("t:x/spell"), target=SELF))
    s = scene({A: thief, X: hero(spell(fx.BurnMana(2), cost=4))})
    s.play(use(A))
    events = of(dr.ManaChanged, s.play(dr.Cast(A, "t:x/spell", Y)))
    assert [s.game.describe(event) for event in events] == [
        "A spends 4 mana and has 16.",
        "spell: Y loses 2 mana and has 18.",
    ]


def test_each_die_names_the_hero_at_stake():
    s = scene(
        {B: hero(spell(fx.Chance(3, [pure(1)]), target=ALL_ENEMIES))}, phase=dr.Phase.ABILITIES
    )
    asked = []
    for dice in range(3):
        with pytest.raises(dr.NeedsRoll) as caught:
            s.game.apply(cast(B), [6] * dice)
        asked.append(caught.value.target)
    rolled = [event.target for event in of(dr.DieRolled, s.game.apply(cast(B), [6, 6, 6]))]
    assert asked == rolled == [X, Y, Z]


def test_numpy_integers_are_whole_numbers_and_booleans_are_not():
    numpy = pytest.importorskip("numpy")
    game = advance(new_game(seed=numpy.int64(5), first_player=numpy.int8(0)), dr.Phase.ATTACKS)
    assert game.view(numpy.int64(0)) == advance(new_game(seed=5), dr.Phase.ATTACKS).view(0)
    assert of(dr.Damaged, game.apply(dr.Attack(A, X), numpy.array([3])))[0].amount == 8
    assert dr.loads(dr.dumps(game), dr.Game).history == game.history
    with pytest.raises(TypeError):
        new_game(seed=True)


@pytest.mark.parametrize(
    ("action", "fault"),
    [
        (cast(A), "missing"),
        (cast(A, X, "shout"), "unwanted"),
        (cast(A, B), "wrong_side"),
        (cast(A, Y), "defeated"),
        (cast(A, Z), "invisible"),
        (dr.Attack(A, B), "wrong_side"),
        (dr.Attack(A, Y), "defeated"),
        (dr.Attack(A, Z), "invisible"),
    ],
)
def test_a_bad_target_gives_the_cause_that_applies(action, fault):
    caster = hero(spell(), spell(id="shout", target=SELF))
    s = scene({A: caster, Y: FALLEN, Z: hero(fx.Invisible())})
    with pytest.raises(dr.IllegalAction) as caught:
        s.play(action)
    refusal = caught.value.refusal
    assert (refusal.code, refusal.action, refusal.fault) == ("bad_target", action, fault)


def test_a_taunt_is_such_a_cause_and_a_mark_is_not():
    s = scene({A: hero(spell(fx.Apply(fx.Taunt()))), B: hero(spell())})
    s.play(cast(A, X))
    assert s.game.check(cast(B, X)).fault is None
    s.skip_to(dr.Phase.ATTACKS, player=1)
    assert s.game.check(dr.Attack(X, B)).fault == "taunted"


def test_a_cards_own_die_names_its_target():
    s = scene({A: hero(spell(chance=3))})
    assert [event.target for event in of(dr.DieRolled, s.play(cast(A, X), [6]))] == [X]
