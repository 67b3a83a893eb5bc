"""The view after each event, what events tell an animation, and stepping into a branch."""

import pytest
from frontend.sampler import midgame, play, started
from rules.table import (
    ALLY,
    A,
    B,
    C,
    X,
    Y,
    Z,
    cast,
    each_round,
    hero,
    item,
    new_game,
    of,
    pure,
    rune,
    scene,
    spell,
    wand,
)
from rules.table import play as play_rune

import dotarules as dr
from dotarules import Phase, RefusalCode
from dotarules import effects as fx


def test_each_frame_shows_the_table_just_after_its_event():
    s = scene({A: hero(spell(pure(2), pure(4), cost=3)), X: hero(fx.Shield(5))})
    events = s.game.apply(cast(A, X))
    frames = s.game.frames(0)
    assert tuple(event for event, _ in frames) == events
    shown = [
        (type(event), a.mana, x.marked, bool(a.cooldowns), x.passives[0].tally, x.life)
        for event, view in frames[:4]
        for a, x in [(view.hero(A), view.hero(X))]
    ]
    assert shown == [
        (dr.AbilityCast, 20, True, False, 0, 100),
        (dr.ManaChanged, 17, True, False, 0, 100),
        (dr.Damaged, 17, True, True, 2, 100),
        (dr.Damaged, 17, True, True, 5, 99),
    ]
    assert {(view.to_act, view.legal_actions) for _, view in frames[:-1]} == {((), ())}
    assert frames[-1][1] == s.game.view(0)


@pytest.mark.parametrize("player", [0, None])
def test_frames_agree_with_the_log_through_a_whole_game(player):
    game = dr.Game(started().catalog, seed=3)
    assert game.frames(player) == ()
    while game.outcome is None:
        read, moves = len(game.events(player)), len(game.history)
        play(game, lambda game, moves=moves: len(game.history) > moves, seed=moves)
        frames = game.frames(player)
        assert tuple(event for event, _ in frames) == game.events(player, read)
        for event, view in frames[:-1]:
            if isinstance(event, dr.Damaged | dr.Healed):
                assert view.hero(event.hero).life == event.life
            if isinstance(event, dr.RuneDrawn) and event.player == player:
                assert event.rune in view.hand
            assert (view.player, view.hand is None) == (player, player is None)


def test_frames_follow_a_correction_an_undo_and_a_load():
    game = midgame()
    before = game.frames(1)
    game.adjust(A, life=0)
    assert [view.hero(A).alive for _, view in game.frames(1)[:2]] == [True, False]
    game.undo()
    assert game.frames(1) == before == dr.loads(dr.dumps(game), dr.Game).frames(1)


def test_healing_and_lost_life_say_whose_they_are():
    effects = [fx.Heal(3), fx.Lose(fx.Stat.LIFE, 1)]
    heroes = {A: hero(spell(*effects, target=ALLY)), B: hero(life=50)}
    s = scene(heroes, hands=([rune(*effects)], []))
    events = s.game.apply(play_rune(0, B)) + s.game.apply(cast(A, B))
    assert [event.by for event in of(dr.Healed | dr.LifeChanged, events)] == [None, None, A, A]


def skips(game, player=0):
    return {x.phase: x for x in of(dr.Skipped, game.events(None)) if x.player == player}


def test_a_skipped_go_says_why():
    stunned = hero(spell(), wand(), fx.Stun())
    s = scene({A: stunned, B: hero(spell(cost=21), fx.Disarm()), C: hero(fx.Disarm())})
    assert [(x.phase, x.reasons, dr.is_routine(x)) for x in skips(s.game).values()] == [
        (Phase.RUNE, (), True),
        (Phase.ITEMS, (RefusalCode.DISABLED,), False),
        (Phase.ABILITIES, (RefusalCode.DISABLED, RefusalCode.NOT_ENOUGH_MANA), False),
        (Phase.ATTACKS, (RefusalCode.DISABLED,), False),
    ]
    assert [s.game.describe(skips(s.game)[Phase.ABILITIES], lang) for lang in ("en", "es")] == [
        "Player 1 has no ability to cast: a status forbids it and there is not enough mana.",
        "Jugador 1 no tiene ninguna Habilidad que lanzar: un estado lo impide y falta Maná.",
    ]


def test_a_go_with_nobody_to_choose_is_skipped_for_that():
    s = scene({A: hero(spell()), **dict.fromkeys([X, Y, Z], hero(fx.Invisible()))})
    for phase in (Phase.ABILITIES, Phase.ATTACKS):
        assert skips(s.game)[phase].reasons == (RefusalCode.BAD_TARGET,)


def test_a_go_that_was_used_up_is_not_skipped_but_the_next_may_be():
    s = scene({A: hero(spell())})
    s.game.apply(cast(A, X))
    assert Phase.ABILITIES not in skips(s.game)
    s.skip_to(Phase.ATTACKS, round=5)
    assert skips(s.game)[Phase.ABILITIES].reasons == (RefusalCode.ON_COOLDOWN,)


def test_equipping_is_skipped_only_with_nothing_to_take():
    for cards, is_skipped in (([], True), ([item("boots")], False)):
        game = play(new_game(cards=cards), lambda game: game.phase is Phase.ATTACKS)
        assert (Phase.EQUIP in skips(game)) == is_skipped


def test_a_solver_steps_into_a_branch_though_the_next_round_needs_dice():
    idle = dict.fromkeys([B, C, X, Y, Z], hero(fx.Disarm()))
    game = scene({A: hero(each_round(fx.Heal(fx.Die()))), **idle}).game
    attack = dr.Attack(A, X)
    for bonus, branch in enumerate(game.odds(attack), 1):
        with pytest.raises(dr.NeedsRoll):
            game.copy().apply(attack, branch.rolls)
        events = (child := game.copy()).apply(attack, branch.rolls, roll_rest=True)
        assert events[: len(branch.events)] == branch.events
        assert (child.round, child.view(0).hero(X).life) == (5, 100 - 5 - bonus)
        assert game.copy().apply(attack, child.history[-1].rolls) == events
    assert game.copy().apply(attack, [], roll_rest=True) == game.apply(attack)
