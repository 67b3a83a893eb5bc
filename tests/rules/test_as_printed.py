"""A card does what it prints, in the corners where two words or two rules meet."""

import attrs
import pytest
from rules.table import (
    ALL_ENEMIES,
    ALLY,
    MAGIC,
    PHYSICAL,
    SELF,
    A,
    B,
    X,
    Y,
    Z,
    ability,
    cast,
    catalog,
    each_round,
    hero,
    item,
    lives,
    modify,
    of,
    passive,
    play,
    pure,
    rune,
    scene,
    spell,
    statuses,
    use,
    wand,
)

import dotarules as dr
from dotarules import effects as fx
from dotarules.effects import Cause, Moment, Quality, Stat, Who

ALWAYS = fx.Compare(Stat.LIFE, at_least=1)
GHOST, MARKED = fx.Less(Stat.DAMAGE_TAKEN, only_if=Cause.PHYSICAL), fx.More(Stat.DAMAGE_TAKEN, 2)


@pytest.mark.parametrize("both", [(GHOST, MARKED), (MARKED, GHOST)])
def test_9_17_raises_come_before_reductions(both):
    s = scene({X: hero(*both)})
    s.play(dr.Attack(A, X), rolls=[1])
    assert s[X].life == 100


def test_9_17_a_cost_is_raised_before_it_is_lowered():
    s = scene({A: hero(spell(cost=1), fx.Less(Stat.COST, 2), fx.More(Stat.COST, 3))})
    assert s[A].costs[ability(A)] == 1 + 3 - 2


def test_9_9_a_fallen_hero_passes_effects_on_through_itself():
    revenge = fx.When(Moment.IS_DEFEATED, [fx.To(Who.SELF, [fx.To(Who.OTHER, [pure(7)])])])
    s = scene({X: hero(revenge, life=1)})
    s.play(dr.Attack(A, X), rolls=[1])
    assert s[A].life == 93


def test_9_9_what_is_for_a_player_follows_a_killing_blow():
    s = scene({A: hero(fx.OnHit([fx.Discard(1)])), X: hero(life=1)}, hands=([], [rune()]))
    assert of(dr.RuneDiscarded, s.play(dr.Attack(A, X), rolls=[1])) == [dr.RuneDiscarded(1, None)]


def test_6_3_a_defeated_hero_spends_nothing():
    drain = fx.When(Moment.HITS, [fx.GainMana(fx.The(fx.Spent(Stat.MANA), Who.OTHER))])
    s = scene({A: hero(drain), X: hero(life=1)})
    s.play(dr.Attack(A, X), rolls=[1])
    assert (s[A].mana, s[X].mana) == (20, 20)


@pytest.mark.parametrize(("amount", "life"), [(0, 96), (fx.Percent(50, Stat.MISSING_LIFE), 100)])
def test_7_3_a_printed_0_is_a_hit_and_an_amount_of_0_is_not(amount, life):
    s = scene({A: hero(spell(fx.Damage(amount)), magic_attack=4)})
    s.play(cast(A, X))
    assert s[X].life == life


@pytest.mark.parametrize(
    ("effect", "lands"),
    [
        (fx.Let(2, [pure(fx.ThatMuch())]), False),
        (fx.Repeat(2, [pure(1)]), False),
        (fx.IfLife(50, [fx.Repeat(2, [pure(1)])]), False),
        (fx.To(Who.OTHER_ENEMIES, [pure(1)]), True),
    ],
)
def test_9_16_a_poison_is_one_however_its_damage_is_wrapped(effect, lands):
    s = scene({A: hero(spell(fx.Apply(each_round(effect)))), X: hero(fx.ImmuneTo(fx.Kind.POISONS))})
    s.play(cast(A, X))
    assert bool(statuses(s, X)) is lands


def guarded(*inner):
    """X has just been given statuses under one ``while``, and A and B hit for 3 + 1."""
    guard = rune(fx.Apply(fx.While(ALWAYS, inner), rounds=3))
    s = scene(
        {A: hero(attack=3), B: hero(attack=3), X: hero(life=5), Y: hero(life=0), Z: hero(life=0)},
        hands=([guard], []),
    )
    s.play(play(0, X))
    return s


def test_9_15_statuses_under_one_while_keep_their_own_counts():
    s = guarded(fx.Shield(2), fx.Shield(3))
    [hit] = of(dr.Damaged, s.play(dr.Attack(A, X), rolls=[1]))
    assert (hit.absorbed, s[X].statuses[0].tallies) == (4, (None, 2))
    assert "has a shield with 1 left (until" in s.game.describe(s[X].statuses[0])
    s.game = dr.loads(dr.dumps(s.game), dr.Game)
    [hit] = of(dr.Damaged, s.play(dr.Attack(B, X), rolls=[1]))
    assert (hit.absorbed, statuses(s, X)) == (1, [])


def test_9_15_a_shield_does_not_use_up_a_rescue_beside_it():
    s = guarded(fx.Shield(2), fx.CheatDeath(7))
    s.play(dr.Attack(A, X), rolls=[1])
    assert s[X].life == 5 - 2
    s.play(dr.Attack(B, X), rolls=[1])
    assert (s[X].life, statuses(s, X)) == (7, [])


def test_9_14_until_sees_a_status_under_a_while():
    effects = fx.Apply(fx.Disarm(), until=Quality.MUTED), fx.Apply(fx.While(ALWAYS, [fx.Mute()]))
    s = scene({A: hero(spell(*effects))})
    s.play(cast(A, X))
    assert s[X].blocks == (fx.Block.ITEMS,)


def test_5_1_a_rune_cannot_draw_itself():
    others = [rune(id=name) for name in "pqr"]
    s = scene(hands=([rune(fx.Draw(2)), *others], []))
    events = s.play(play(0, A))
    assert (s.game.view(0).hand, of(dr.DeckRefilled, events)) == (("t:p", "t:q", "t:r"), [])
    assert s.game.view(0).discards[0] == ("t:rune",)


def test_4_6_losing_an_item_that_lowers_life_gives_that_life():
    s = scene(
        {
            A: hero(spell(fx.LoseItem("curse"))),
            X: hero(item("curse", life=-5), max_life=40, life=20),
        }
    )
    s.play(cast(A, X))
    assert (s[X].life, s[X].max_life) == (25, 40)


@pytest.mark.parametrize(("life", "mana"), [(3, 25), (4, 20)])
def test_8_1_a_card_can_ask_whether_it_has_taken_the_last_life(life, mana):
    reward = fx.If(Quality.DEFEATED, [fx.To(Who.SELF, [fx.GainMana(5)])])
    s = scene({A: hero(spell(pure(3), reward)), X: hero(life=life)})
    s.play(cast(A, X))
    assert s[A].mana == mana


@pytest.mark.parametrize("moment", [Moment.HITS, Moment.DEALS_DAMAGE, Moment.KILLS])
def test_9_19_a_cards_extra_attack_is_due_to_that_card(moment):
    reward = fx.When(moment, [fx.GainMana(1)], only_if=Cause.THIS_CARD)
    card = spell(fx.ExtraAttack(), passives=[reward])
    s = scene({A: hero(card), X: hero(life=1), Y: hero(life=1)})
    s.play(cast(A, X), rolls=[1])
    s.play(dr.Attack(A, Y), rolls=[1])
    assert s[A].mana == 21


def test_9_19_a_change_to_this_cards_damage_reaches_its_extra_attack():
    card = spell(fx.ExtraAttack(), passives=[fx.More(Stat.DAMAGE_DEALT, 10, Cause.THIS_CARD)])
    s = scene({A: hero(card)})
    s.play(cast(A, X), rolls=[1])
    s.play(dr.Attack(A, Y), rolls=[1])
    assert lives(s, X, Y) == [100 - 16, 100 - 6]


def test_9_4_only_invisibility_is_called_so():
    hidden, hexed = (fx.Cannot([fx.Block.BEING_CHOSEN, *more]) for more in ([], [fx.Block.CASTS]))
    assert dr.describe(hidden) == "This hero is invisible."
    s = scene({A: hero(spell()), X: hero(hexed, fx.SwitchOff(fx.Kind.INVISIBILITY))})
    s.skip_to(dr.Phase.ABILITIES)
    assert s.game.describe(s.game.check(cast(A, X))) == "X is out of reach for now."


def test_9_2_a_second_delay_puts_the_first_off_and_says_so():
    fuse = fx.Apply(fx.When(Moment.RUNS_OUT, [pure(9)]), rounds=2)
    assert "(does not stack)" in dr.describe(fuse)
    s = scene({A: hero(spell(fuse, fuse))})
    first, second = (s.game.describe(x) for x in of(dr.StatusApplied, s.play(cast(A, X))))
    assert "put off" not in first
    assert "the earlier one on X is put off" in second


@pytest.mark.parametrize(
    "status",
    [
        fx.When(Moment.RUNS_OUT, [fx.To(Who.ALL_ENEMIES, [pure(2)])]),
        each_round(fx.To(Who.ALL_ENEMIES, [pure(2)])),
    ],
)
def test_a_status_that_only_reaches_others_names_its_bearer(status):
    card = rune(fx.Apply(status), target=ALLY)
    assert "if the chosen ally still stands, each enemy takes" in dr.describe(card)
    assert "si el aliado elegido sigue en pie" in dr.describe(card, "es")


@pytest.mark.parametrize(
    "status",
    [fx.When(Moment.TAKES_DAMAGE, [fx.Heal(1)]), fx.OnDamaged([pure(Stat.MANA)]), fx.Reflect(10)],
)
def test_9_7_an_answer_to_damage_says_which_damage(status):
    assert "(other than from a trigger)" in dr.describe(status)


@pytest.mark.parametrize(
    ("changes", "defense"),
    [
        ([fx.Less(Stat.DEFENSE)], 0),
        ([fx.More(Stat.DEFENSE), modify(defense=1)], 10),
        ([fx.Less(Stat.DEFENSE, fx.Percent(50, fx.ThatMuch())), fx.More(Stat.DEFENSE, 2)], 3),
    ],
)
def test_9_17_a_stat_can_change_by_a_share_of_itself(changes, defense):
    assert scene({A: hero(*changes, defense=4)})[A].defense == defense


def test_on_hit_knows_the_damage():
    s = scene({A: hero(fx.OnHit([fx.BurnMana(fx.ThatMuch())]))})
    s.play(dr.Attack(A, X), rolls=[1])
    assert s[X].mana == 20 - 6


def test_8_2_a_defeat_that_lowers_maximum_life_is_logged():
    s = scene({X: hero(modify(life=10), life=1)})
    events = s.play(dr.Attack(A, X), rolls=[1])
    assert of(dr.MaxLifeChanged, events) == [dr.MaxLifeChanged(X, None, 100, 0)]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_name_that_ends_in_a_full_stop_gets_no_second(lang):
    emp = attrs.evolve(spell(id="emp", target=SELF), name="E.M.P.")
    s = scene({A: hero(spell(fx.Teach("emp"), fx.Forget("emp")), emp)})
    lines = [s.game.describe(event, lang) for event in s.play(cast(A, X))]
    lines.append(dr.describe(s.game.catalog.cards[ability(A)], lang))
    assert sum(line.endswith("E.M.P.") for line in lines) == 3


def test_a_card_knows_the_names_of_those_that_it_mentions():
    shard = attrs.evolve(item("shard"), name="Aghanim's Shard", names={"es": "Fragmento"})
    cards = catalog({A: hero(spell(fx.If(fx.Has("shard"), [pure(1)])))}, [shard]).cards
    assert "has Aghanim's Shard" in dr.describe(cards[ability(A)])
    assert "tiene Fragmento" in dr.describe(cards["t:a"], "es")


@pytest.mark.parametrize("word", [fx.Has, fx.Under, fx.Ready])
@pytest.mark.parametrize("named", ["t:spell", "t:a"])
def test_a_word_that_asks_about_a_card_must_name_a_real_one(word, named):
    with pytest.raises(dr.PackError, match=f"there is no .* '{named}'"):
        catalog({A: hero(spell(fx.If(word(named), [pure(1)])))})
    assert catalog({A: hero(spell(fx.If(word("absent:card"), [pure(1)])))})


def test_9_19_an_extra_cast_with_nobody_to_aim_at_is_refused():
    echo = passive(each_round(fx.ExtraCast("spell")))
    with pytest.raises(dr.PackError, match="say which with 'on'"):
        catalog({A: hero(spell(), echo)})
    assert catalog({A: hero(spell(target=ALL_ENEMIES), echo)})


def test_9_17_a_raise_lifts_even_0_but_not_past_magic_immunity():
    s = scene(
        {
            A: hero(wand(fx.Damage(0, MAGIC), fx.Damage(0, PHYSICAL))),
            X: hero(fx.More(Stat.DAMAGE_TAKEN, 3), fx.MagicImmunity()),
        }
    )
    s.play(use(A, X))
    assert s[X].life == 97
