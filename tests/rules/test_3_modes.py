"""Rules 3.7 and 6.3: a choice of modes, and choosing another ally."""

from fractions import Fraction

import pytest
from rules.table import (
    ALL_ALLIES,
    ENEMY,
    OTHER_ALLY,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    Z,
    ability,
    cast,
    choices,
    code,
    hero,
    lives,
    of,
    pure,
    rune,
    scene,
    spell,
)

import dotarules as dr
from dotarules import effects as fx

BURN = dr.Mode(id="burn", name="Burn", names={"es": "Quemar"}, target=ENEMY, effects=[pure(7)])
MEND = dr.Mode(id="mend", name="Mend", target=ALL_ALLIES, effects=[fx.Heal(4)])
SPELL = dr.Ability(id="spell", name="Spell", cost=3, modes=[BURN, MEND])
ORB = dr.Item(id="orb", name="Orb", tier=1, active=dr.Active(modes=[BURN, MEND], chance=4))


def casting(mode, target=None):
    return dr.Cast(A, ability(A), target, mode)


def table():
    return scene({A: hero(SPELL, life=50)}, phase=dr.Phase.ABILITIES)


def test_3_7_each_mode_has_its_own_targets():
    legal = [x for x in table().game.legal_actions(0) if isinstance(x, dr.Cast)]
    assert legal == [*(casting("burn", foe) for foe in (X, Y, Z)), casting("mend")]


@pytest.mark.parametrize(
    ("action", "after"), [(casting("burn", X), [50, 93]), (casting("mend"), [54, 100])]
)
def test_3_7_only_the_chosen_mode_happens(action, after):
    s = table()
    [event] = of(dr.AbilityCast, s.play(action))
    assert (lives(s, A, X), s[A].mana, event.mode) == (after, 20 - 3, action.mode)


def test_3_7_modes_share_the_cooldown():
    s = scene({A: hero(SPELL, spell(id="other"))})
    s.play(casting("burn", X))
    s.skip_to(dr.Phase.ABILITIES, round=5, player=0)
    assert code(s.game, casting("mend")) == "on_cooldown"
    s.skip_to(dr.Phase.ABILITIES, round=6, player=0)
    assert code(s.game, casting("mend")) is None


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (casting(None, X), "bad_mode"),
        (casting("freeze", X), "bad_mode"),
        (casting("mend", X), "bad_target"),
        (casting("burn"), "bad_target"),
    ],
)
def test_3_7_a_wrong_mode_or_its_wrong_target_is_refused(action, expected):
    assert code(table().game, action) == expected


def test_3_7_the_refusal_lists_the_modes():
    game = table().game
    refusal = game.check(casting(None, X))
    assert game.describe(refusal) == "Spell needs one of its modes: Burn or Mend."
    assert "Quemar" in game.describe(refusal, "es")


def test_3_7_each_mode_is_an_option():
    options = [x for x in table().game.options(0) if x.card == ability(A)]
    assert [(x.mode, len(x.actions)) for x in options] == [("burn", 3), ("mend", 1)]


def test_3_7_an_items_roll_is_for_either_mode():
    game = scene({A: hero(ORB, life=50)}, phase=dr.Phase.ITEMS).game
    for action, slot, change in [
        (dr.UseItem(A, "t:orb", X, "burn"), X, -7),
        (dr.UseItem(A, "t:orb", None, "mend"), A, 4),
    ]:
        assert dict(game.forecast(action)[slot].chances)[change] == Fraction(4, 6)
        assert {x.probability for x in game.odds(action)} == {Fraction(4, 6), Fraction(2, 6)}


def test_3_7_a_mode_is_in_json_and_an_action_without_one_still_reads():
    action = casting("burn", X)
    assert dr.loads(dr.dumps(action), dr.Action) == action
    slot = '{"player": %d, "attribute": "strength"}'
    for kind, key, card in [(dr.Cast, "cast", "ability"), (dr.UseItem, "use_item", "item")]:
        old = f'{{"type": "{key}", "hero": {slot % 0}, "{card}": "t:x", "target": {slot % 1}}}'
        assert dr.loads(old, dr.Action) == kind(A, "t:x", X, None)


def test_3_7_a_repeated_cast_keeps_its_mode_and_a_named_one_takes_the_first():
    echo = fx.OnCast([fx.ExtraCast()])
    s = scene({A: hero(SPELL, echo, life=50)})
    s.play(casting("mend"))
    assert lives(s, A) == [50 + 4 + 4]
    s = scene({A: hero(SPELL, spell(fx.To(fx.Who.SELF, [fx.ExtraCast("spell")]), id="call"))})
    s.play(cast(A, X, "call"))
    assert lives(s, X) == [93]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"modes": [BURN]}, "modes must be 2 to 10"),
        ({"modes": [BURN, BURN]}, "different ids"),
        ({"modes": [BURN, MEND], "target": SELF}, "go inside each mode"),
    ],
)
def test_3_7_modes_that_offer_no_clear_choice_are_refused(fields, fault):
    with pytest.raises(ValueError, match=fault):
        dr.Ability(id="a", name="A", **fields)


def test_3_7_a_card_has_at_most_ten_modes():
    modes = [dr.Mode(id=f"m{n}", name="M", target=SELF, effects=[pure(n)]) for n in range(11)]
    assert len(dr.Active(modes=modes[:10]).uses) == 10
    with pytest.raises(ValueError, match="2 to 10"):
        dr.Active(modes=modes)


def test_3_7_a_stance_lasts_until_the_card_is_used_again():
    def stance(id, **bonus):
        until = fx.It(fx.Moment.CASTS, fx.Cause.THIS_CARD)
        effect = fx.Apply(fx.Modify(dr.Bonus(**bonus)), None, until)
        return dr.Mode(id=id, name=id, target=SELF, effects=[effect])

    modes = [stance("axe", attack=3), stance("wall", defense=2)]
    s, seen = scene({A: hero(dr.Ability(id="spell", name="Spell", modes=modes))}), []
    for round, mode in [(4, "axe"), (6, "wall"), (8, "wall")]:
        s.skip_to(dr.Phase.ABILITIES, round=round, player=0)
        s.play(casting(mode))
        seen.append((s[A].attack, s[A].defense))
    assert seen == [(8, 0), (5, 2), (5, 2)]


def test_6_3_another_ally_is_never_the_hero_itself():
    game = scene({A: hero(spell(target=OTHER_ALLY))}, phase=dr.Phase.ABILITIES).game
    assert choices(game, A) == {B, C}
    assert game.check(cast(A, A)).fault is dr.TargetFault.ITSELF
    with pytest.raises(ValueError, match="a player plays a rune"):
        rune(target=OTHER_ALLY)
