"""Rule 8: checkpoints, defeat and the end of the game."""

import pytest
from rules.table import (
    ALL_ENEMIES,
    EVERYONE,
    FALLEN,
    NOTHING,
    A,
    B,
    C,
    X,
    Y,
    Z,
    advance,
    cast,
    each_round,
    hero,
    idle,
    item,
    lives,
    modify,
    new_game,
    of,
    on,
    passive,
    play,
    pure,
    rune,
    scene,
    spell,
    wand,
)

import dotarules as dr
from dotarules import EndReason, Phase
from dotarules import effects as fx

DUEL = dict.fromkeys((B, C, Y, Z), FALLEN)
DRAW = dr.Outcome(None, EndReason.MUTUAL_DEFEAT)


@pytest.mark.parametrize(("heal", "life"), [(6, 1), (5, 0), (4, 0)])
def test_8_1_life_may_be_negative_until_the_checkpoint_and_a_heal_can_save_it(heal, life):
    s = scene({X: hero(life=5)}, hands=([rune(pure(10), fx.Heal(heal))], []))
    assert of(dr.Damaged, s.play(play(0, X)))[0].life == -5
    assert (s[X].life, s[X].alive) == (life, life > 0)


def test_8_1_the_checkpoint_comes_before_the_actions_triggers():
    s = scene({X: hero(fx.OnDamaged([fx.Heal(50)]), fx.Reflect(100), life=6)})
    s.play(dr.Attack(A, X), rolls=[1])
    assert (s[X].alive, s[A].life) == (False, 100)


def test_8_1_there_is_a_checkpoint_after_each_trigger():
    s = scene({A: hero(fx.Reflect(100)), X: hero(fx.Lifesteal(500), life=6)})
    s.play(dr.Attack(X, A), rolls=[1])
    assert not s[X].alive


def test_8_1_there_is_no_checkpoint_within_a_trigger():
    s = scene({A: hero(fx.OnHit([pure(50), fx.Heal(50)])), X: hero(life=10)})
    s.play(dr.Attack(A, X), rolls=[1])
    assert s[X].life == 4


@pytest.mark.parametrize("order", [1, -1], ids=["poison first", "regeneration first"])
@pytest.mark.parametrize(
    ("life", "poison", "regeneration", "after"),
    [(2, 5, 4, 1), (2, 5, 3, 0), (100, 5, 4, 99), (100, 3, 8, 100), (99, 3, 4, 100)],
)
def test_8_1_poison_and_regeneration_net_out_in_step_1(order, life, poison, regeneration, after):
    ticks = [each_round(pure(poison)), each_round(fx.Heal(regeneration))][::order]
    s = scene({A: hero(item("p", ticks[0]), item("q", ticks[1]), life=life)}, phase=Phase.PASSIVES)
    assert (s[A].life, s[A].alive) == (after, after > 0)


def test_8_1_life_above_the_maximum_is_cut_at_the_end_of_step_1():
    regeneration = each_round(fx.Heal(8))
    s = scene(
        {A: hero(regeneration, life=97), B: hero(regeneration, life=92)}, phase=Phase.PASSIVES
    )
    assert of(dr.Healed | dr.LifeCapped, s.game.events(None)) == [
        dr.Healed(A, "t:a/passive", 8, 105, A),
        dr.Healed(B, "t:b/passive", 8, 100, B),
        dr.LifeCapped(A, 100),
    ]


@pytest.mark.parametrize("starter", [0, 1])
def test_8_1_step_1_has_one_checkpoint_for_all_heroes(starter):
    dying = hero(each_round(pure(5)), passive(each_round(fx.GainMana(1)), id="late"), life=1)
    healer = hero(each_round(fx.To(fx.Who.ALL_ALLIES, [fx.Heal(5)])))
    s = scene({A: dying, C: healer, X: dying}, phase=Phase.PASSIVES, starter=starter)
    assert (lives(s, A, X), s[X].mana) == ([1, 0], 21)


def test_8_1_a_trigger_on_the_start_of_the_round_waits_for_step_1s_checkpoint_too():
    s = scene({A: hero(on(dr.RoundStarted, pure(5)), each_round(fx.Heal(5)), life=1)})
    s.skip_to(Phase.ATTACKS, round=5)
    assert s[A].life == 1


def test_8_1_the_cap_on_life_is_back_as_soon_as_step_1_is_over():
    s = scene({A: hero(each_round(NOTHING), on(dr.ManaChanged, fx.Heal(5)))}, phase=Phase.PASSIVES)
    assert s[A].life == 100


def test_8_1_a_hero_below_0_in_step_1_still_fires_its_own_effects():
    burner = hero(each_round(fx.To(fx.Who.ALL_ENEMIES, [pure(3)])), life=2)
    s = scene({A: burner, X: burner}, phase=Phase.PASSIVES)
    assert lives(s, A, B, X, Y) == [0, 97, 0, 97]


def test_8_2_a_defeated_hero_loses_its_statuses_and_keeps_its_cards_on_show():
    victim = hero(spell(), item("mail"), life=3, mana=9)
    s = scene({A: hero(spell(fx.Apply(fx.Stun(), rounds=None), pure(8))), X: victim})
    assert of(dr.Defeated, s.play(cast(A, X))) == [dr.Defeated(X, A, "t:a/spell")]
    s.skip_to(Phase.ATTACKS, round=6)
    assert (s[X].alive, s[X].life, s[X].statuses, s[X].mana) == (False, 0, (), 9)
    assert (s[X].items, s[X].learned) == (("t:mail",), ("t:x/spell",))


def test_8_2_a_defeated_hero_does_nothing_more():
    armed = hero(spell(), wand(), life=1)
    game = scene({X: armed, Y: armed}, hands=([rune(pure(1))], []), cards=[item("p")]).game
    game.apply(play(0, X))
    asked = set()
    while game.round < 6:
        asked |= {getattr(action, "hero", None) for action in game.legal_actions(1)}
        idle(game)
    assert asked == {Y, Z, None}


def test_8_2_a_defeated_heros_passives_stop():
    burn = fx.To(fx.Who.ALL_ENEMIES, [pure(1)])
    s = scene({X: hero(each_round(burn), fx.Aura(modify(attack=2)), fx.OnAttacked([burn]), life=1)})
    assert s[Y].attack == 7
    s.play(dr.Attack(A, X))
    assert s[Y].attack == 5
    s.skip_to(Phase.ATTACKS, round=5)
    assert lives(s, A, B, C) == [100, 100, 100]


def test_8_2_a_status_outlives_the_hero_that_applied_it():
    s = scene({A: hero(spell(fx.Apply(each_round(pure(3)), rounds=2)), life=1)})
    s.play(cast(A, X))
    s.play(dr.Attack(X, A))
    s.skip_to(Phase.ATTACKS, round=7)
    assert (s[A].alive, s[X].life) == (False, 94)


@pytest.mark.parametrize("starter", [0, 1])
def test_8_2_losing_an_aura_at_the_same_checkpoint_revives_nobody(starter):
    blast = rune(fx.To(fx.Who.ALL_ALLIES, [pure(1)]), fx.To(fx.Who.ALL_ENEMIES, [pure(1)]))
    heroes = {A: hero(fx.Aura(modify(life=-20), ALL_ENEMIES), life=1), X: hero(life=1)}
    s = scene(heroes, hands=([blast], []), starter=starter)
    s.play(play(0, B))
    assert (s[A].alive, s[X].alive, s[X].life) == (False, False, 0)


@pytest.mark.parametrize(("attacker", "victim"), [(A, X), (X, A)])
def test_8_3_the_player_who_defeats_all_enemy_heroes_wins(attacker, victim):
    s = scene({**DUEL, victim: hero(life=6)})
    events = s.play(dr.Attack(attacker, victim), rolls=[1])
    won = dr.Outcome(attacker.player, EndReason.DEFEAT)
    assert events[-2:] == (dr.Defeated(victim, attacker, None), dr.GameEnded(won))
    assert (s.game.outcome, s.game.phase, s.game.to_act) == (won, Phase.OVER, ())
    assert s.game.legal_actions(0) == s.game.legal_actions(1) == ()


@pytest.mark.parametrize("survivor", EVERYONE)
def test_8_3_one_living_hero_keeps_the_game_going(survivor):
    others = {slot: hero(life=1) for slot in EVERYONE if slot != survivor}
    others.update({slot: hero() for slot in EVERYONE if slot.player != survivor.player})
    s = scene(others, hands=([rune(pure(1), target=ALL_ENEMIES)],) * 2)
    assert len(of(dr.Defeated, s.play(play(1 - survivor.player)))) == 2
    assert s.game.outcome is None


def test_8_3_a_player_who_defeats_their_own_last_hero_loses_and_draws_no_card():
    s = scene(DUEL, hands=([rune(pure(100))], []))
    assert s.play(play(0, A))[-2:] == (
        dr.Defeated(A, None, "t:rune"),
        dr.GameEnded(dr.Outcome(1, EndReason.DEFEAT)),
    )


@pytest.mark.parametrize("starter", [0, 1])
def test_8_3_both_teams_falling_to_one_action_is_a_draw(starter):
    blast = spell(pure(100), fx.To(fx.Who.SELF, [pure(100)]))
    s = scene({**DUEL, A: hero(blast)}, starter=starter)
    fallen = [event.hero for event in of(dr.Defeated, s.play(cast(A, X)))]
    assert (s.game.outcome, fallen) == (DRAW, [X, A] if starter else [A, X])


def test_8_3_the_game_ends_only_after_the_actions_triggers():
    s = scene({**DUEL, A: hero(fx.OnKill([pure(100)])), X: hero(life=1)})
    s.play(dr.Attack(A, X))
    assert s.game.outcome == DRAW


@pytest.mark.parametrize("starter", [0, 1])
@pytest.mark.parametrize(("life", "outcome"), [(5, DRAW), (6, dr.Outcome(1, EndReason.DEFEAT))])
def test_8_3_step_1_ends_the_game_once_it_has_all_resolved(starter, life, outcome):
    poison = each_round(pure(5))
    s = scene({**DUEL, A: hero(poison, life=1), X: hero(poison, life=life)}, starter=1 - starter)
    s.skip_to(Phase.ATTACKS, round=5)
    assert (s.game.outcome, s.game.round, s[X].mana) == (outcome, 5, 20)
    assert s.game.events(None)[-1] == dr.GameEnded(outcome)


@pytest.mark.parametrize(
    ("kind", "hexing"),
    [
        (dr.RoundStarted, fx.OnHit),
        (dr.PhaseStarted, fx.OnHit),
        (dr.ManaChanged, fx.OnHit),
        (dr.ItemEquipped, fx.OnHit),
        pytest.param(dr.StatusEnded, fx.OnHit, id="a status ends at the start of a step"),
        pytest.param(dr.StatusEnded, fx.OnAttacked, id="a status ends at the end of a step"),
    ],
)
def test_8_3_nothing_happens_after_a_trigger_has_ended_the_game(kind, hexing):
    never_renewed = fx.If(fx.Bears(fx.Mute()), then=[], otherwise=[fx.Apply(fx.Mute())])
    heroes = {**DUEL, A: hero(hexing([never_renewed])), X: hero(on(kind, pure(100)))}
    game = scene(heroes, cards=[item("p")], phase=Phase.ATTACKS).game
    while game.outcome is None:
        idle(game)
    won = dr.Outcome(0, EndReason.DEFEAT)
    assert game.events(None)[-2:] == (dr.Defeated(X, X, "t:x/passive"), dr.GameEnded(won))
    assert (game.round, game.phase, game.to_act) == (5, Phase.OVER, ())


@pytest.mark.parametrize("max_rounds", [1, 3])
def test_8_3_the_game_is_drawn_when_the_last_round_ends(max_rounds):
    game = new_game(max_rounds=max_rounds)
    while game.outcome is None:
        idle(game)
    assert (game.outcome, game.round) == (dr.Outcome(None, EndReason.ROUND_LIMIT), max_rounds)
    assert len(of(dr.Attacked, game.events(None))) == 6 * max_rounds


def test_8_3_the_last_round_is_100_even_if_nobody_can_act():
    game = scene(dict.fromkeys(EVERYONE, hero(fx.Stun())), phase=Phase.ATTACKS).game
    while game.outcome is None:
        idle(game)
    assert (game.outcome.reason, game.round) == (EndReason.ROUND_LIMIT, 100)


def test_8_3_a_win_with_the_last_attack_of_the_last_round_is_a_win():
    s = scene({**DUEL, A: hero(life=1)}, max_rounds=4)
    s.play(dr.Attack(X, A))
    assert s.game.outcome == dr.Outcome(1, EndReason.DEFEAT)


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("phase", [Phase.PICK, Phase.LEARN, Phase.ATTACKS])
def test_a_player_may_resign_at_any_time(phase, player):
    game = advance(new_game(teams=None), phase)
    assert game.check(dr.Resign(player)) is None
    assert dr.Resign(player) not in game.legal_actions(player)
    outcome = dr.Outcome(1 - player, EndReason.RESIGNATION)
    assert game.apply(dr.Resign(player)) == (dr.GameEnded(outcome),)
    assert (game.outcome, game.phase, game.to_act) == (outcome, Phase.OVER, ())
