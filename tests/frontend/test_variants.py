"""House rules that change the book's numbers, and positions that no real game could reach."""

import pickle

import pytest
from frontend.sampler import CATALOG, KNIGHT, SAGE, play, seen, started, table
from rules.table import (
    A,
    X,
    ability,
    advance,
    cast,
    catalog,
    code,
    each_round,
    hero,
    item,
    learn,
    look,
    modify,
    new_game,
    pure,
    rune,
    spell,
    wand,
)

import dotarules as dr
from dotarules import Phase, rules
from dotarules import effects as fx


def test_mana_a_round():
    game = new_game(mana_per_round=3)
    assert look(advance(game, Phase.ATTACKS, 2), A).mana == 20 + 2 * 3


@pytest.mark.parametrize("cooldown", [1, 3])
def test_a_cooldown(cooldown):
    game = advance(new_game({A: hero(spell())}, cooldown=cooldown), Phase.ABILITIES)
    game.apply(cast(A, X))
    assert look(game, A).cooldowns == {ability(A): 1 + cooldown}
    assert advance(game, Phase.ABILITIES).round == 1 + cooldown
    ready = [rules.is_ready(1, n, house_rules=game.house_rules) for n in (cooldown, cooldown + 1)]
    assert ready == [False, True]


@pytest.mark.parametrize(
    ("slots", "ladder"),
    [(1, ["1", "2", "3", "3"]), (3, ["1", "11", "111", "112", "122", "222", "223"])],
)
def test_item_slots(slots, ladder):
    shop = [item(f"{tier}{letter}", tier=tier) for tier in (1, 2, 3) for letter in "abc"]
    game = new_game(dict.fromkeys([A, X], hero(max_life=999)), cards=shop, item_slots=slots)
    for round_, tiers in enumerate(ladder, 1):
        while (game.round, game.phase) != (round_, Phase.ATTACKS):
            game.apply(game.legal_actions(game.to_act[0])[0])
        assert "".join(card[2] for card in look(game, A).items) == tiers
    assert (
        rules.next_tier(list(map(int, tiers)), house_rules=game.house_rules)
        == {1: None, 3: 3}[slots]
    )


@pytest.mark.parametrize("size", [0, 4])
def test_the_size_of_a_hand(size):
    game = new_game(cards=[rune(copies=9)], hand_size=size)
    while game.round < 3:
        assert game.view(0).hand_sizes == (size, size)
        game.apply(game.legal_actions(game.to_act[0])[0])


@pytest.mark.parametrize(
    ("due", "counts"), [(1, [1, 2, 3, 4, 4, 4]), (2, [1, 2, 3, 4, 4, 4]), (6, [1, 2, 3, 3, 3, 4])]
)
def test_the_round_of_the_ultimates(due, counts):
    game = new_game(ultimate_round=due)
    if due > 1:
        assert game.check(learn(A, "ultimate")).needed == due
    for round_, count in enumerate(counts, 1):
        learned = look(advance(game, Phase.ATTACKS, round_), A).learned
        assert (len(learned), ability(A, "ultimate") in learned) == (count, round_ >= due)


def test_passives_are_on_every_hero_and_belong_to_no_card():
    broken = hero(fx.SwitchOff(fx.Kind.PASSIVE_ABILITIES))
    passives = [modify(life=10), each_round(pure(3))]
    game = new_game({A: broken}, cards=[item("axe", modify(attack=1)), wand()], passives=passives)
    assert {(x.life, x.max_life) for x in game.view(None).heroes} == {(107, 110)}
    held = look(advance(game, Phase.ATTACKS, 1), A).passives
    assert [x.source for x in held] == [
        "house_rules",
        "house_rules",
        "t:axe",
        ability(A, "passive"),
    ]
    assert look(game, A).max_life == 110
    assert game.describe(held[1], "es").startswith("Reglas de la casa: en cada Ronda")


BLEED = dr.Keyword(id="bleed", name="Bleed", statuses=[each_round(pure(fx.X()))])


def test_a_variant_survives_saves_pickles_views_and_undo():
    cards = catalog(cards=[BLEED])
    variant = dr.HouseRules(cooldown=3, passives=[fx.KeywordStatus("t:bleed", 9)])
    game = play(dr.Game(cards, house_rules=variant, seed=1), lambda game: game.round == 3)
    assert look(game, A).life <= 100 - 3 * 9
    for twin in (dr.loads(dr.dumps(game), dr.Game), pickle.loads(pickle.dumps(game))):
        assert seen(play(twin.at(len(game.history)))) == seen(play(game.copy()))
    view = dr.loads(dr.dumps(game.view(0)), dr.View)
    assert dr.Game.from_view(cards, view).view(0) == view == game.view(0)


def test_a_bad_passive_is_refused():
    with pytest.raises(ValueError, match="never ends"):
        dr.HouseRules(passives=[fx.Postpone()])
    unknown = dr.HouseRules(passives=[fx.KeywordStatus("t:bled", 1)])
    with pytest.raises(dr.SetupError, match="did you mean 't:bleed'"):
        dr.Game(catalog(cards=[BLEED]), house_rules=unknown)
    with pytest.raises(dr.SetupError, match="no keyword 't:bled'"):
        table(house_rules=unknown)


def test_text_follows_the_variant():
    variant = dr.HouseRules(mana_per_round=3, cooldown=1, passives=[fx.Evasion(6)])
    assert dr.describe(variant) == (
        "Mana a round: 3. Rounds until a used card is ready: 1. "
        "On every hero: This hero evades every attack."
    )
    assert dr.describe(dr.HouseRules()) == ""
    assert dr.describe(dr.HouseRules(printed_mana="cap", max_rounds=6), "es") == (
        "Los Héroes empiezan sin Maná, y nunca tienen más que el de su carta. "
        "La partida acaba en empate tras la Ronda 6."
    )
    paced = fx.When(fx.Moment.HITS, [fx.Heal(1), fx.CoolDown("charm")], only_if=fx.Ready("charm"))
    cards = catalog(cards=[item("charm", paced)])
    assert "once every 2 rounds" in dr.glossary(cards).cards["t:charm"].rules
    assert "once a round" in dr.glossary(cards, house_rules=variant).cards["t:charm"].rules


BOSS = {
    "life": 300,
    "learned": ["sampler:sage/storm", "sampler:rogue/reap"],
    "items": ["sampler:crown", "sampler:orb", "sampler:ring"],
    "cooldowns": {"sampler:orb": 9},
}


@pytest.mark.parametrize("field", BOSS)
def test_a_strict_position_refuses_each_part_of_a_boss(field):
    with pytest.raises(dr.SetupError, match=rf"teams\[0\]\[0\]\.{field}"):
        table(changes={KNIGHT: {field: BOSS[field]}}, decks=[[], []])


def test_a_boss_plays_saves_and_replays():
    game = table(Phase.ABILITIES, {KNIGHT: BOSS, SAGE: {"life": 0}}, round=1, strict=False)
    boss = game.view(0).hero(KNIGHT)
    assert (boss.life, boss.max_life, len(boss.items)) == (300, 300, 3)
    assert code(game, dr.Cast(KNIGHT, "sampler:sage/storm")) is None
    assert dr.Game.from_view(CATALOG, game.view(0)).view(0) == game.view(0)
    loaded = dr.loads(dr.dumps(play(game)), dr.Game)
    assert seen(loaded.at(0)) == seen(game.at(0))


@pytest.mark.parametrize("slip", [{"values": {"sampler:wnad": 1}}, {"items": ["sampler:wnad"]}])
def test_a_slip_is_refused_even_in_a_puzzle(slip):
    with pytest.raises(dr.SetupError, match="wnad"):
        table(changes={KNIGHT: slip}, strict=False)


def test_a_stated_position_is_held_to_the_variant():
    variant = dr.HouseRules(item_slots=3, hand_size=4, cooldown=3)
    items = ["sampler:ring", "sampler:thorns", "sampler:wand"]
    knight = {"items": items, "cooldowns": {"sampler:wand": 8}}
    assert table(changes={KNIGHT: knight}, house_rules=variant).view(0).hand_sizes == (4, 4)
    assert started(house_rules=variant).view(0).hand_sizes == (4, 4)


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (each_round(pure(fx.X())), "only in the definition of a keyword"),
        (each_round(fx.To(fx.Who.CHOSEN, [pure(1)])), "only a card that chooses a hero"),
        (fx.While(fx.Has("sampler:wnad"), [fx.Stun()]), "did you mean 'sampler:wand'"),
        (fx.While(fx.Has("wand"), [fx.Stun()]), "did you mean 'sampler:wand'"),
    ],
)
def test_a_status_from_a_caller_is_checked_as_a_cards_is(status, cause):
    held = [dr.ActiveStatus(status, "sampler:wand", 0, KNIGHT)]
    for call in (
        lambda: table(changes={KNIGHT: {"statuses": held}}, strict=False),
        lambda: table().adjust(KNIGHT, statuses=held),
        lambda: table().adjust(KNIGHT, apply=status),
        lambda: started(house_rules=dr.HouseRules(passives=[status])),
    ):
        with pytest.raises(ValueError, match=cause):
            call()
