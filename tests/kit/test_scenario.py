import pytest
from kit.tiny_packs import ability, hero, item, pack, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

CARDS = pack(
    hero(ability(fx.Damage(3), fx.Apply(fx.Stun()), cost=4)),
    *(item(id=f"tier_{n}", tier=n, bonus=dr.Bonus(life=n)) for n in (1, 2, 3)),
    item(id="banner", passives=[fx.Aura(fx.Modify(dr.Bonus(life=10)))]),
    *(rune(fx.Damage(n), id=f"zap_{n}") for n in (1, 2, 3, 4)),
)
CATALOG = dr.load_catalog([], plugins={"mine": CARDS})
KNIGHT, SPELL = "mine:knight", "mine:knight/spell"
ALLY, ENEMY = (dr.Slot(player, dr.Attribute.STRENGTH) for player in (0, 1))
CASTER = Placed(KNIGHT, learned=[SPELL])


def moment(scenario):
    return scenario.game.round, scenario.game.phase, scenario.game.to_act


def test_a_cards_test_takes_a_few_lines():
    scenario = Scenario(CATALOG, [CASTER])
    scenario.play(dr.Cast(scenario.allies[0], SPELL, scenario.enemies[0]))
    assert (scenario[ENEMY].life, scenario[ALLY].mana) == (100 - 3, 20 - 4)


def test_counters_and_modes():
    souls = fx.Counters("souls")
    modes = [
        dr.Mode(id=name, name=name, target=dr.Target.ENEMY, effects=[effect])
        for name, effect in [("sip", fx.Heal(1)), ("reap", fx.Damage(fx.The(souls, fx.Who.SELF)))]
    ]
    knight = hero(dr.Ability(id="spell", name="Spell", modes=modes))
    catalog = dr.load_catalog([], plugins={"mine": pack(knight, dr.Keyword(id="souls", name="S"))})
    scenario = Scenario(catalog, [Placed(KNIGHT, learned=[SPELL], values={"mine:souls": 7})])
    scenario.play(dr.Cast(ALLY, SPELL, ENEMY, mode="reap"))
    assert scenario[ENEMY].life == 100 - 7
    with pytest.raises(dr.SetupError, match="did you mean 'mine:souls'"):
        Scenario(catalog, [Placed(KNIGHT, values={"mine:soul": 7})])


def test_the_hand_and_the_slots_are_those_of_the_house_rules():
    rules, deck = dr.HouseRules(hand_size=4, item_slots=1), [f"mine:zap_{n}" for n in (1, 2, 3, 4)]
    knight = Placed(KNIGHT, items=["mine:tier_3"])
    scenario = Scenario(CATALOG, [knight], decks=(deck, []), house_rules=rules)
    assert (scenario.game.view(0).hand, scenario[ALLY].items) == (tuple(deck), ("mine:tier_3",))


def test_dummies_fill_the_other_slots_and_dice_can_be_given():
    scenario = Scenario(CATALOG, enemies=[KNIGHT])
    assert [scenario[slot].life for slot in scenario.enemies] == [40, 100, 100]
    scenario.play(dr.Attack(ALLY, ENEMY), rolls=[6])
    assert scenario[ENEMY].life == 40 - (5 + 3)


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_lone_item_of_any_tier(tier):
    scenario = Scenario(CATALOG, [Placed(KNIGHT, items=[f"mine:tier_{tier}"])])
    assert (scenario[ALLY].life, scenario[ALLY].attack) == (40 + tier, 4)
    assert dr.loads(dr.dumps(scenario.game), dr.Game).view(0) == scenario.game.view(0)


def test_no_dummy_item_is_on_offer_unless_one_is_held():
    assert Scenario(CATALOG).game.catalog.items == CATALOG.items


def test_life_starts_at_a_maximum_that_counts_the_auras_of_the_living():
    bearer = Placed(KNIGHT, items=["mine:banner"])
    scenario = Scenario(CATALOG, [bearer], [Placed(KNIGHT, items=["mine:banner"], life=0)])
    assert [scenario[slot].life for slot in scenario.allies] == [50, 110, 110]
    assert [scenario[slot].life for slot in scenario.enemies] == [0, 100, 100]


def test_the_first_three_runes_of_a_deck_are_the_hand():
    deck = [f"mine:zap_{n}" for n in (4, 2, 3, 1)]
    scenario = Scenario(CATALOG, decks=(deck, []))
    assert scenario.game.view(0).hand == ("mine:zap_2", "mine:zap_3", "mine:zap_4")
    scenario.play(dr.PlayRune(0, "mine:zap_4", ENEMY))
    assert scenario.game.view(0).hand == ("mine:zap_1", "mine:zap_2", "mine:zap_3")


@pytest.mark.parametrize("round", [1, 2, 7])
@pytest.mark.parametrize("starter", [0, 1])
def test_it_starts_where_it_is_told_to(round, starter):
    scenario = Scenario(CATALOG, phase=dr.Phase.ATTACKS, round=round, starter=starter)
    assert moment(scenario) == (round, dr.Phase.ATTACKS, (starter,))


class TestSkipping:
    @pytest.fixture
    def scenario(self):
        return Scenario(CATALOG, [CASTER], [CASTER], phase=dr.Phase.ABILITIES, round=5)

    def test_to_where_the_game_is_does_nothing(self, scenario):
        game = scenario.game
        scenario.skip_to(dr.Phase.ABILITIES, player=0)
        assert scenario.game is game

    def test_to_the_second_players_go(self, scenario):
        scenario.skip_to(dr.Phase.ABILITIES, player=1)
        assert moment(scenario) == (5, dr.Phase.ABILITIES, (1,))

    def test_to_a_go_that_is_over_takes_the_next_rounds(self, scenario):
        scenario.skip_to(dr.Phase.ABILITIES, player=1)
        scenario.skip_to(dr.Phase.ABILITIES, player=0)
        assert moment(scenario) == (6, dr.Phase.ABILITIES, (0,))

    def test_to_an_automatic_step_stops_at_the_next_decision(self, scenario):
        scenario.skip_to(dr.Phase.MANA)
        assert moment(scenario) == (6, dr.Phase.EQUIP, (0, 1))
        assert scenario[ALLY].mana == 22

    def test_statuses_run_out_and_nobody_acts(self, scenario):
        played = scenario.play(dr.Cast(ALLY, SPELL, ENEMY))
        scenario.skip_to(dr.Phase.ATTACKS, round=8)
        assert (scenario[ENEMY].life, scenario[ENEMY].statuses, scenario[ENEMY].items) == (
            37,
            (),
            (),
        )
        assert set(played) < set(scenario.game.events(None))

    def test_past_the_last_round_ends_the_game(self, scenario):
        scenario.skip_to(dr.Phase.ATTACKS, round=101)
        scenario.skip_to(dr.Phase.RUNE, player=1)
        assert scenario.game.outcome == dr.Outcome(None, dr.EndReason.ROUND_LIMIT)

    def test_a_play_that_fails_skips_nothing(self, scenario):
        with pytest.raises(dr.IllegalAction):
            scenario.play(dr.Attack(ALLY, ALLY))
        with pytest.raises(dr.NeedsRoll):
            scenario.play(dr.Attack(ALLY, ENEMY), rolls=[])
        assert moment(scenario) == (5, dr.Phase.ABILITIES, (0,))

    def test_a_sealed_choice_is_revealed_by_skipping_on(self, scenario):
        scenario.play(dr.Equip(ALLY, "mine:tier_1"))
        scenario.skip_to(dr.Phase.ATTACKS)
        assert (scenario[ALLY].items, scenario[ENEMY].items) == (("mine:tier_1",), ())
        assert dr.loads(dr.dumps(scenario.game), dr.Game).view(0) == scenario.game.view(0)

    @pytest.mark.parametrize(
        ("arguments", "message"),
        [
            ({"phase": dr.Phase.OVER}, "eight steps"),
            ({"phase": dr.Phase.RUNE, "round": 4}, "round 4 is over"),
            ({"phase": dr.Phase.RUNE, "player": 2}, "player must be 0 or 1"),
        ],
    )
    def test_bad_arguments(self, scenario, arguments, message):
        with pytest.raises(dr.SetupError, match=message):
            scenario.skip_to(**arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"allies": ["mine:knigt"]}, "did you mean 'mine:knight'"),
        ({"allies": KNIGHT}, "allies must be a list"),
        ({"enemies": CASTER}, "enemies must be a list"),
        ({"allies": [KNIGHT, "dummy:strength"]}, "two strength heroes"),
        ({"enemies": [Placed(KNIGHT, life=41)]}, "enemies, mine:knight.life: must be from 0 to 40"),
        ({"allies": [Placed(KNIGHT, learned=["spell"])]}, "did you mean 'mine:knight/spell'"),
        ({"allies": [Placed(KNIGHT, items=["mine:tier_1", "mine:tier_3"])]}, "not on the ladder"),
        ({"allies": [Placed(f"dummy:{x}", life=0) for x in dr.Attribute]}, "a team has fallen"),
        ({"decks": ["mine:zap_1", "mine:zap_2"]}, "decks must be two lists"),
        ({"decks": ([], [], [])}, "decks must be two lists"),
        ({"decks": ([], ["mine:zap"])}, r"decks\[1\]: there is no rune"),
        ({"phase": dr.Phase.PICK}, "eight steps"),
        ({"round": 0}, "round must be from 1 to 100"),
        ({"starter": 2}, "starter must be 0 or 1"),
    ],
)
def test_a_position_that_cannot_be(arguments, message):
    with pytest.raises(dr.SetupError, match=message):
        Scenario(CATALOG, **arguments)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Scenario([KNIGHT]), "catalog must be"),
        (lambda: Scenario(CATALOG, phase="rune"), "phase must be"),
        (lambda: Scenario(CATALOG, house_rules={}), "house_rules must be"),
        (lambda: Scenario(CATALOG).play("attack"), "action must be"),
        (lambda: Placed(CATALOG.heroes[KNIGHT]), "hero must be"),
        (lambda: Placed(KNIGHT, learned=SPELL), "learned must be a list"),
        (lambda: Placed(KNIGHT, life=1.5), "life must be a whole number"),
    ],
)
def test_an_argument_of_the_wrong_type(build, message):
    with pytest.raises(TypeError, match=message):
        build()
