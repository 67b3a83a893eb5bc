"""Rules 9.6 to 9.8: the order of effects and triggers, chains, and the two seats."""

import attrs
import pytest
from rules.table import (
    ALL_ENEMIES,
    ALLY,
    EVERYONE,
    TEAMS,
    A,
    B,
    C,
    X,
    Y,
    Z,
    advance,
    cast,
    each_round,
    equip,
    hero,
    item,
    learn,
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
from dotarules import Phase
from dotarules import effects as fx

GAIN = [fx.GainMana(1)]


def gains(events):
    return [(e.hero, e.source) for e in of(dr.ManaChanged, events) if e.source]


def test_9_6_effects_resolve_in_printed_order_each_on_all_its_heroes():
    s = scene({A: hero(spell(pure(1), fx.BurnMana(1), target=ALL_ENEMIES))})
    events = of(dr.Damaged | dr.ManaChanged, s.play(cast(A)))
    expected = [(kind, slot) for kind in (dr.Damaged, dr.ManaChanged) for slot in (X, Y, Z)]
    assert [(type(event), event.hero) for event in events] == expected


def test_9_6_an_earlier_effect_changes_a_later_one():
    s = scene(
        {X: hero(magic_defense=4)},
        hands=([rune(fx.Damage(5), fx.Apply(modify(magic_defense=-3)), fx.Damage(5))], []),
    )
    assert [event.amount for event in of(dr.Damaged, s.play(play(0, X)))] == [1, 4]


@pytest.mark.parametrize(("starter", "order"), [(0, [A, B, C, X, Y, Z]), (1, [X, Y, Z, A, B, C])])
def test_9_6_heroes_are_taken_starters_side_first_then_by_attribute(starter, order):
    s = scene(
        dict.fromkeys(EVERYONE, hero(each_round(*GAIN))), phase=Phase.PASSIVES, starter=starter
    )
    assert [slot for slot, _ in gains(s.game.events(None))] == order


@pytest.mark.parametrize(("starter", "order"), [(0, [B, Z]), (1, [Z, B])])
def test_9_6_triggers_on_one_event_are_queued_in_that_same_order(starter, order):
    heroes = {B: hero(fx.OnHit([fx.To(fx.Who.SELF, GAIN)])), Z: hero(fx.OnDamaged(GAIN))}
    events = scene(heroes, starter=starter).play(dr.Attack(B, Z))
    assert [slot for slot, _ in gains(events)] == order


@pytest.mark.parametrize("status", [each_round(*GAIN), fx.OnDamaged(GAIN)])
def test_9_6_within_a_hero_items_by_id_then_abilities_as_learned_then_statuses_oldest_first(status):
    lasting = fx.Apply(status, rounds=None)
    abilities = passive(status, id="b"), passive(status, id="a")
    cards = [item("p", status), item("q", status), rune(lasting, id="v"), rune(lasting, id="u")]
    game = new_game({A: hero(*abilities)}, cards=cards, decks=(["t:u", "t:v"], []))
    for round, (learned, equipped, played) in enumerate(["bqv", "apu"], 1):
        advance(game, Phase.LEARN, round).apply(learn(A, learned))
        advance(game, Phase.EQUIP).apply(equip(A, equipped))
        advance(game, Phase.RUNE).apply(play(0, A, played))
    since = len(advance(game, Phase.ATTACKS).events(None))
    advance(game, Phase.RUNE)
    sources = [source for slot, source in gains(game.events(None, since)) if slot == A]
    assert sources == ["t:p", "t:q", "t:a/b", "t:a/a", "t:v", "t:u"]


def test_9_6_step_1_does_not_fire_what_arrives_during_it():
    spreading = each_round(fx.To(fx.Who.ALL_ENEMIES, [fx.Apply(each_round(pure(1)))]))
    s = scene({A: hero(spreading)}, phase=Phase.PASSIVES)
    assert s[X].life == 100


def test_9_6_step_1_fires_what_was_there_when_it_began():
    cleanser = hero(each_round(fx.To(fx.Who.ALL_ALLIES, [fx.Dispel()])))
    s = scene({X: cleanser}, hands=([rune(fx.Apply(each_round(pure(3)), rounds=3))], []))
    s.play(play(0, Y))
    s.skip_to(Phase.ATTACKS, round=6)
    assert s[Y].life == 97


def test_9_6_step_1_fires_everything_then_its_triggers_and_then_has_its_checkpoint():
    ticking = each_round(pure(5)), fx.OnDamaged([fx.Heal(2)])
    s = scene({A: hero(*ticking, life=3), B: hero(*ticking, life=4)}, phase=Phase.PASSIVES)
    events = of(dr.Damaged | dr.Healed | dr.Defeated, s.game.events(None))
    expected = [(dr.Damaged, A), (dr.Damaged, B), (dr.Healed, A), (dr.Healed, B), (dr.Defeated, A)]
    assert [(type(event), event.hero) for event in events] == expected


def test_9_6_triggers_wait_for_all_of_the_actions_effects():
    s = scene({A: hero(spell(pure(1), pure(2))), X: hero(fx.OnDamaged(GAIN))})
    events = of(dr.Damaged | dr.ManaChanged, s.play(cast(A, X)))
    assert [type(event) for event in events] == [dr.Damaged] * 2 + [dr.ManaChanged] * 2


def test_9_6_the_queue_is_first_in_first_out():
    first = hero(fx.OnDamaged([fx.Heal(1)]), on(dr.Healed, *GAIN))
    s = scene({A: hero(spell(pure(1), target=ALL_ENEMIES)), X: first, Y: hero(fx.OnDamaged(GAIN))})
    assert [slot for slot, _ in gains(s.play(cast(A)))] == [Y, X]


def test_9_6_a_cards_own_chance_is_rolled_once():
    s = scene({A: hero(spell(pure(1), target=ALL_ENEMIES, chance=3))})
    s.play(cast(A), rolls=[3])
    assert lives(s, X, Y, Z) == [99, 99, 99]


def test_9_6_a_chance_effect_rolls_for_each_hero_it_reaches():
    s = scene({A: hero(spell(fx.Chance(3, then=[pure(1)]), target=ALL_ENEMIES))})
    s.play(cast(A), rolls=[3, 4, 1])
    assert lives(s, X, Y, Z) == [99, 100, 99]


@pytest.mark.parametrize(
    ("kind", "phase"),
    [
        (dr.RoundStarted, Phase.PASSIVES),
        (dr.ManaChanged, Phase.MANA),
        (dr.AbilityLearned, Phase.LEARN),
        (dr.ItemEquipped, Phase.EQUIP),
    ],
)
def test_9_6_a_trigger_resolves_in_the_step_that_set_it_off(kind, phase):
    watcher = hero(on(kind, fx.Apply(fx.Shield(50), rounds=3)))
    game = new_game({A: watcher}, cards=[item("p"), item("q"), rune()])
    game.apply(learn(A, "passive"))
    applied = of(dr.StatusApplied, advance(game, Phase.RUNE, round=2).events(None))
    assert applied[-1].status.end == dr.Expiry(5, phase, phase is Phase.PASSIVES)


def test_9_6_a_trigger_on_the_start_of_a_step_resolves_before_anybody_is_asked():
    s = scene({A: hero(spell(cost=21), on(dr.PhaseStarted, *GAIN))})
    assert (s.game.phase, s[A].mana) == (Phase.ABILITIES, 22)


def test_9_6_a_trigger_on_the_end_of_a_status_resolves_before_the_step_begins():
    s = scene({X: hero(on(dr.StatusEnded, *GAIN))}, hands=([rune(fx.Apply(fx.Mute()))], []))
    s.play(play(0, X))
    s.skip_to(Phase.RUNE, round=5)
    last = (dr.ManaChanged(X, "t:x/passive", 1, 23), dr.PhaseStarted(Phase.RUNE))
    assert s.game.events(None)[-3:-1] == last  # Player 0 then has no rune left.


def test_9_7_two_reflects_cannot_loop():
    mirror = hero(fx.Reflect(100), fx.OnDamaged(GAIN))
    s = scene({A: mirror, X: mirror})
    events = s.play(dr.Attack(A, X), rolls=[1])
    assert (lives(s, A, X), gains(events)) == ([94, 94], [(X, "t:x/passive")])
    assert of(dr.ChainCut, events) == []


def test_9_7_damage_from_a_trigger_still_fires_other_triggers():
    s = scene({A: hero(life=6), X: hero(fx.Reflect(100), fx.OnKill(GAIN))})
    assert gains(s.play(dr.Attack(A, X), rolls=[1])) == [(X, "t:x/passive")]


def test_9_7_any_other_chain_is_cut_after_200_triggers_and_the_game_goes_on():
    looping = hero(
        item("p", on(dr.ManaChanged, fx.Heal(1))),
        item("q", on(dr.Healed, *GAIN)),
        life=1,
        max_life=999,
    )
    s = scene({A: looping}, hands=([rune(*GAIN)], []))
    events = s.play(play(0, A))
    assert (s[A].life, s[A].mana) == (1 + 100, 21 + 100)
    (cut,) = of(dr.ChainCut, events)
    assert set(cut.cards) == {"t:p", "t:q"}
    assert gains(s.play(dr.Attack(A, X))) == []


def test_9_7_a_chain_of_exactly_200_triggers_is_not_cut():
    climbing = on(dr.Healed, fx.IfLife(200, then=[fx.Heal(1)]))
    s = scene({A: hero(climbing, life=1, max_life=999)}, hands=([rune(fx.Heal(1))], []))
    assert (of(dr.ChainCut, s.play(play(0, A))), s[A].life) == ([], 201)


def mirrored(value):
    """Swap the players in an action, an event or an outcome."""
    if isinstance(value, tuple):
        return tuple(map(mirrored, value))
    if not attrs.has(type(value)):
        return value
    changes = {}
    for field in attrs.fields(type(value)):
        old = getattr(value, field.name)
        if field.name in ("player", "starter", "winner") and old is not None:
            changes[field.alias] = 1 - old
        elif field.init:
            changes[field.alias] = mirrored(old)
    return attrs.evolve(value, **changes)


@pytest.mark.parametrize("alternation", ["step", "action"])
def test_9_8_swapping_the_seats_mirrors_the_game(alternation):
    poison = fx.Apply(each_round(pure(3)), rounds=2)
    heroes = {
        A: hero(spell(poison, target=ALL_ENEMIES), fx.Reflect(50), max_life=30),
        B: hero(spell(fx.Apply(fx.Stun()), chance=4), fx.Lifesteal(50), max_life=30),
        C: hero(spell(fx.Heal(4), target=ALLY), fx.Aura(modify(life=4)), max_life=30),
        X: hero(spell(fx.Apply(fx.Taunt())), fx.Cleave(50), max_life=30),
        Y: hero(spell(poison), fx.Evasion(2), max_life=30),
        Z: hero(spell(fx.Damage(4), target=ALL_ENEMIES), fx.CheatDeath(5), max_life=30),
    }
    options = {"cards": [wand(pure(2)), rune(poison)], "alternation": alternation}
    decks = (["t:rune"], ["t:rune"] * 2)
    game = new_game(heroes, decks=decks, **options)
    twin = new_game(heroes, teams=TEAMS[::-1], decks=decks[::-1], first_player=1, **options)
    while game.outcome is None:
        legal = game.legal_actions(game.to_act[0])
        assert set(twin.legal_actions(1 - game.to_act[0])) == set(mirrored(legal))
        events = game.apply(legal[0])
        assert twin.apply(mirrored(legal[0]), game.history[-1].rolls) == mirrored(events)
    assert (game.round > 3, twin.outcome) == (True, mirrored(game.outcome))


def test_9_8_one_seed_deals_the_starter_the_same_hand_in_either_seat():
    runes = [rune(id=f"r{n}") for n in range(20)]
    game, twin = (new_game(cards=runes, first_player=first) for first in (0, 1))
    assert (game.view(0).hand, game.view(1).hand) == (twin.view(1).hand, twin.view(0).hand)
