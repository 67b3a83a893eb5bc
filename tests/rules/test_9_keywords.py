"""Rules 9.20 and 9.24: named counters and keywords."""

import pytest
from rules.table import (
    ALL_ENEMIES,
    SELF,
    A,
    B,
    X,
    Y,
    Z,
    cast,
    each_round,
    hero,
    item,
    lives,
    modify,
    of,
    pure,
    scene,
    spell,
    use,
    wand,
)

import dotarules as dr
from dotarules import effects as fx

N, THESE, OWN = fx.X(), fx.These(), fx.Who.SELF
WAIT = fx.Apply(fx.KeywordStatus("channel", effects=[THESE]), until=fx.Is(fx.Quality.STUNNED, OWN))
KEYWORDS = [
    dr.Keyword(id=id, name=id.title(), **fields)
    for id, fields in {
        "slow": {"statuses": [fx.Less(fx.Stat.ATTACK, N)], "harmful": True},
        "haste": {"statuses": [fx.Evasion(N)]},
        "bleed": {"statuses": [each_round(pure(N))]},
        "root": {"statuses": [fx.Disarm()]},
        "promise": {"statuses": [fx.Postpone(), modify(attack=1)]},
        "ward": {"statuses": [fx.Shield(N), modify(attack=3)]},
        "maim": {"statuses": [fx.KeywordStatus("slow", N), fx.KeywordStatus("bleed", N)]},
        "drain": {"effects": [pure(N), fx.To(OWN, [fx.Heal(N)])]},
        "toll": {"effects": [fx.To(OWN, [fx.Lose(fx.Stat.LIFE, N)], once=True)]},
        "channel": {"statuses": [fx.When(fx.Moment.RUNS_OUT, [THESE])], "effects": [WAIT]},
        "souls": {"singular": "Soul"},
        "charges": {"per_card": True},
    }.items()
]
SOULS, CHARGES = fx.Counters("souls"), fx.Counters("charges")


def table(heroes, **options):
    return scene(heroes, cards=KEYWORDS, **options)


def slow(x, **options):
    return fx.Apply(fx.KeywordStatus("slow", x), **options)


def test_9_24_a_keyword_is_its_statuses_with_the_cards_number():
    s = table({A: hero(spell(fx.Apply(fx.KeywordStatus("maim", 2))))})
    s.play(cast(A, X))
    [held] = s[X].statuses
    assert (s[X].attack, held.source, s.game.label(held)) == (5 - 2, "t:a/spell", "Maim 2")
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert (s[X].attack, s[X].life) == (5, 100 - 2)


def test_9_24_a_keyword_is_its_effects_with_the_cards_number():
    s = table({A: hero(spell(fx.KeywordEffect("drain", 6)), life=50)})
    s.play(cast(A, X))
    assert lives(s, A, X) == [56, 94]


@pytest.mark.parametrize(("mana", "after"), [(9, [59, 91]), (0, [50, 100])])
def test_9_24_its_number_may_be_an_amount(mana, after):
    drain = spell(fx.KeywordEffect("drain", fx.Stat.MANA))
    s = table({A: hero(drain, life=50, magic_attack=0), X: hero(mana=mana)})
    s.play(cast(A, X))
    assert lives(s, A, X) == after


def test_9_24_an_amount_stops_at_the_most_that_the_keyword_takes():
    s = table({A: hero(spell(fx.Apply(fx.KeywordStatus("haste", fx.Stat.MANA)), target=SELF))})
    s.play(cast(A))
    assert s.game.label(s[A].statuses[0]) == "Haste 6"


def test_9_23_a_keywords_new_number_replaces_only_that_keyword():
    others = [fx.Apply(fx.KeywordStatus("root")), fx.Apply(fx.KeywordStatus("haste", 1))]
    again = [slow(fx.Stat.MANA), fx.Lose(fx.Stat.MANA), slow(fx.Stat.MANA)]
    s = table({A: hero(spell(*others, *again)), X: hero(mana=9)})
    s.play(cast(A, X))
    assert [s.game.label(held) for held in s[X].statuses] == ["Root", "Haste 1", "Slow 8"]


def test_9_27_a_keyword_settles_what_it_postponed():
    s = table({A: hero(spell(fx.Apply(fx.KeywordStatus("promise")), pure(8)))})
    s.play(cast(A, X))
    assert s[X].life == 100
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert s[X].life == 92


def test_9_24_two_cards_count_twice_and_one_card_once():
    s = table({A: hero(spell(slow(1), slow(1))), B: hero(spell(slow(1), target=ALL_ENEMIES))})
    s.play(cast(A, X))
    s.play(cast(B))
    assert (s[X].attack, s[Y].attack) == (3, 4)


WARD = fx.KeywordStatus("ward", 2)
ALIVE = fx.Not(fx.Quality.DEFEATED)


@pytest.mark.parametrize(
    "warded",
    [
        hero(wand(fx.Apply(WARD), target=SELF)),
        hero(wand(fx.Apply(fx.While(ALIVE, [WARD, fx.Mute()])), target=SELF)),
        hero(wand(fx.Apply(fx.Aura(WARD)), target=SELF)),
        hero(wand(target=SELF), WARD),
    ],
    ids=["applied", "under a while", "in an aura", "passive"],
)
def test_9_24_a_keyword_ends_when_one_of_its_parts_is_used_up(warded):
    s = table({A: warded, X: hero(spell(pure(3)))})
    s.play(use(A))
    assert s[A].attack == 8
    s.play(cast(X, A))
    assert (s[A].life, s[A].attack) == (100 - (3 - 2), 5)
    assert dr.loads(dr.dumps(s.game), dr.Game).view(0) == s.game.view(0)


@pytest.mark.parametrize(("keyword", "life"), [("slow", 91), ("maim", 91), ("haste", 100)])
def test_9_24_a_condition_finds_a_keyword_whatever_its_number(keyword, life):
    test = fx.If(fx.Under("slow"), [pure(9)])
    s = table({A: hero(spell(fx.Apply(fx.KeywordStatus(keyword, 3)), test))})
    s.play(cast(A, X))
    assert s[X].life == life


def test_9_24_an_immunity_refuses_a_keyword_even_from_an_aura():
    chill = fx.Aura(fx.KeywordStatus("slow", 2), ALL_ENEMIES)
    s = table({A: hero(spell(slow(1)), chill), X: hero(fx.ImmuneTo("slow"))})
    assert len(of(dr.Resisted, s.play(cast(A, X)))) == 1
    assert (s[X].attack, s[Y].attack) == (5, 3)


def test_9_24_a_keyword_is_of_the_kinds_of_its_parts():
    bleed = fx.Apply(fx.KeywordStatus("bleed", 2))
    s = table({A: hero(spell(bleed, target=ALL_ENEMIES)), X: hero(fx.ImmuneTo(fx.Kind.POISONS))})
    s.play(cast(A))
    assert (len(s[X].statuses), len(s[Y].statuses)) == (0, 1)


@pytest.mark.parametrize(("stunned", "life"), [(False, 92), (True, 100)])
def test_9_24_a_keyword_runs_the_stated_effects_in_their_place(stunned, life):
    channel = spell(fx.KeywordEffect("channel", effects=[pure(8)]))
    s = table({A: hero(channel), X: hero(spell(fx.Apply(fx.Stun())))})
    s.play(cast(A, Y))
    if stunned:
        s.play(cast(X, A))
    assert s[Y].life == 100
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert s[Y].life == life


def test_9_28_a_keyword_that_happens_once_does_so_for_a_whole_team():
    s = table({A: hero(spell(fx.KeywordEffect("toll", 4), pure(1), target=ALL_ENEMIES))})
    s.play(cast(A))
    assert lives(s, A, X, Y, Z) == [96, 99, 99, 99]


@pytest.mark.parametrize(("counters", "life"), [(SOULS, 97), (CHARGES, 100)])
def test_9_20_cards_share_named_counters_unless_each_keeps_its_own(counters, life):
    spend = spell(pure(fx.The(fx.Spent(counters), OWN)))
    s = table({A: hero(wand(fx.Gain(counters, 3), target=SELF), spend)})
    s.play(use(A))
    s.play(cast(A, X))
    assert (s[X].life, len(s[A].values)) == (life, counters is CHARGES)


def test_9_20_counters_of_two_names_are_apart_and_outlast_a_dispel():
    effects = [fx.Gain(SOULS, 2), fx.Gain(CHARGES, 5), fx.Gain(fx.Stat.COUNTERS, 7)]
    strip = spell(fx.Dispel(), pure(SOULS))
    s = table({A: hero(spell(*effects, target=SELF)), X: hero(strip)})
    s.play(cast(A))
    s.play(cast(X, A))
    assert (s[A].life, sorted(s[A].values.values())) == (98, [2, 5, 7])


def test_9_20_asking_for_counters_is_asking_for_at_least_one():
    hunger = item("fang", fx.While(fx.Under("souls"), [modify(attack=2)]))
    s = table({A: hero(hunger, spell(fx.Gain(SOULS), target=SELF))})
    assert s[A].attack == 5
    s.play(cast(A))
    assert s[A].attack == 7


def test_9_20_counters_stop_at_their_limit():
    s = table({A: hero(spell(*[fx.Gain(SOULS, 10**6)] * 2, target=SELF))})
    s.play(cast(A))
    assert s[A].values == {"t:souls": 10**6}
