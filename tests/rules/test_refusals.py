"""Every refusal code, its fields, and the order in which the codes are tried."""

import pytest
from rules.table import (
    ALL_ALLIES,
    ENEMY,
    FALLEN,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    Z,
    advance,
    cast,
    code,
    equip,
    hero,
    item,
    learn,
    modify,
    new_game,
    play,
    rune,
    scene,
    spell,
    use,
    wand,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx

SHOP = [item("boots"), item("mail"), item("sword", tier=2), item("axe", tier=2)]
CARDS = [*SHOP, item("heart", tier=3), rune(id="spare")]


def picking():
    game = new_game(teams=None)
    game.apply(dr.Pick(0, "t:a"))
    return game


def learning():
    """Round 2. A knows "first", B has chosen, C has fallen."""
    game = new_game({C: hero(max_life=1)})
    advance(game, Phase.LEARN, round=2).apply(learn(B, "third"))
    return game


def equipping():
    """A holds tiers 1 and 2, B has chosen, C has fallen. X holds 1, Y 1 and 1, Z 3 and 3."""
    heroes = {A: hero(SHOP[0], SHOP[2]), C: FALLEN, X: hero(SHOP[0]), Y: hero(*SHOP[:2])}
    heroes[Z] = hero(CARDS[4], item("crown", tier=3))
    game = scene(heroes, cards=CARDS, phase=Phase.EQUIP).game
    game.apply(equip(B, "boots"))
    return game


def playing_runes():
    """Player 0 holds one rune, for an enemy. X is marked, Y invisible and Z has fallen."""
    hands = ([rune(target=ENEMY), rune(id="all", target=ALL_ALLIES)], [rune(id="own")])
    s = scene({Y: hero(fx.Invisible()), Z: FALLEN}, hands=hands, cards=CARDS, starter=1)
    s.play(play(1, X, "own"))
    return s.game


def using_items():
    """Round 5. A's wand is cooling. B has marked X and muted itself. C has fallen."""
    mute = wand(fx.To(fx.Who.SELF, [fx.Apply(fx.Mute())]), id="gag")
    heroes = {A: hero(wand(), wand(id="staff")), B: hero(mute, wand()), C: FALLEN}
    s = scene(heroes, cards=CARDS)
    s.play(use(A, X))
    s.skip_to(Phase.ITEMS, round=5)
    s.play(use(B, X, "gag"))
    return s.game


def holding_boots():
    return scene({A: hero(wand(), SHOP[0])}).game


def casting():
    """Round 5. A's spell is cooling and dear. B has marked X and silenced itself, as C is."""
    caster = hero(spell(cost=15), spell(id="dear", cost=8), spell(id="cheap", cost=7), modify())
    silence = spell(fx.To(fx.Who.SELF, [fx.Apply(fx.Silence())]))
    s = scene({A: caster, B: hero(silence), C: hero(fx.Silence()), Z: FALLEN}, cards=CARDS)
    s.play(cast(A, X))
    s.skip_to(Phase.ABILITIES, round=5)
    s.play(cast(B, X))
    return s.game


def casting_alone():
    return scene({A: hero(spell(target=SELF)), B: FALLEN}).game


def attacking():
    """B has attacked X and disarmed itself, as C is. Z has fallen."""
    disarming = fx.OnHit([fx.To(fx.Who.SELF, [fx.Apply(fx.Disarm())])])
    s = scene({B: hero(disarming), C: hero(fx.Disarm()), Z: FALLEN})
    s.play(dr.Attack(B, X))
    return s.game


def taunted():
    """B has taunted X, and Y has attacked A."""
    s = scene({B: hero(spell(fx.Apply(fx.Taunt())))})
    s.play(cast(B, X))
    s.play(dr.Attack(Y, A))
    return s.game


def over():
    game = new_game()
    game.apply(dr.Resign(0))
    return game


def case(position, action, code, **fields):
    refusal = dr.Refusal(dr.RefusalCode(code), action, **fields)
    return pytest.param(position, refusal, id=f"{position.__name__}-{code}")


# Most of these actions also fit later codes, so each shows that the first that fits wins.
CASES = [
    case(over, cast(X, A, "nonsense"), "game_over"),
    case(over, dr.Resign(1), "game_over"),
    case(over, dr.Pass(0), "game_over"),
    case(picking, dr.Pick(0, "nonsense"), "unknown_card", card="nonsense"),
    case(picking, dr.Pick(0, "b"), "unknown_card", card="b", suggestion="t:b"),
    case(picking, dr.Pick(0, "t:x"), "already_acted", card="t:x"),
    case(picking, dr.Pick(0, "t:a"), "already_acted", card="t:a"),
    case(picking, dr.Attack(A, X), "wrong_phase"),
    case(picking, dr.Pass(1), "must_act"),
    case(learning, dr.Pick(0, "nonsense"), "wrong_phase"),
    case(learning, learn(C, "thrid"), "unknown_card", card="t:c/thrid", suggestion="t:c/third"),
    case(learning, learn(C, "first"), "hero_defeated"),
    case(learning, learn(B, "first"), "already_acted"),
    case(learning, learn(A, "first"), "already_learned", card="t:a/first"),
    case(learning, learn(Y, "first"), "already_learned", card="t:y/first"),
    case(learning, learn(A, "ultimate"), "ultimate_locked", card="t:a/ultimate", needed=4),
    case(learning, dr.Pass(0), "must_act"),
    case(equipping, equip(C, "bots"), "unknown_card", card="t:bots", suggestion="t:boots"),
    case(equipping, equip(C, "axe", "bots"), "unknown_card", card="t:bots", suggestion="t:boots"),
    case(equipping, equip(C, "heart"), "hero_defeated"),
    case(equipping, equip(B, "heart"), "already_acted"),
    case(equipping, equip(A, "heart", "mail"), "not_equipped", card="t:mail"),
    case(equipping, equip(A, "heart", "boots"), "wrong_tier", card="t:heart", needed=2, actual=3),
    case(equipping, equip(Y, "mail", "boots"), "wrong_tier", card="t:mail", needed=2, actual=1),
    case(equipping, equip(Z, "heart", "crown"), "wrong_tier", card="t:heart", actual=3),
    case(equipping, equip(A, "axe", "sword"), "wrong_tier", card="t:boots", needed=2, actual=2),
    case(equipping, equip(A, "axe"), "wrong_tier", card="t:boots", needed=2, actual=2),
    case(equipping, equip(X, "mail", "boots"), "wrong_tier", needed=1, actual=1),
    case(equipping, equip(A, "sword", "boots"), "duplicate_item", card="t:sword"),
    case(equipping, equip(X, "boots"), "duplicate_item", card="t:boots"),
    case(equipping, dr.Pass(1), "must_act"),
    case(playing_runes, play(1, X, "nonsense"), "not_your_turn"),
    case(playing_runes, play(0, X, "runa"), "unknown_card", card="t:runa", suggestion="t:rune"),
    case(playing_runes, play(0, Z, "spare"), "not_in_hand", card="t:spare"),
    case(playing_runes, play(0, Z, "own"), "not_in_hand", card="t:own"),
    case(playing_runes, play(0, None), "bad_target", card="t:rune", fault=dr.TargetFault.MISSING),
    case(playing_runes, play(0, A), "bad_target", card="t:rune", fault=dr.TargetFault.WRONG_SIDE),
    case(playing_runes, play(0, Y), "bad_target", card="t:rune", fault=dr.TargetFault.INVISIBLE),
    case(playing_runes, play(0, Z), "bad_target", card="t:rune", fault=dr.TargetFault.DEFEATED),
    case(
        playing_runes, play(0, X, "all"), "bad_target", card="t:all", fault=dr.TargetFault.UNWANTED
    ),
    case(playing_runes, play(0, X), "already_targeted", card="t:rune"),
    case(using_items, use(C, X, "wnad"), "unknown_card", card="t:wnad", suggestion="t:wand"),
    case(using_items, use(C, X), "hero_defeated"),
    case(using_items, use(B, X, "gag"), "already_acted"),
    case(using_items, use(B, X, "boots"), "disabled", card="t:gag"),
    case(using_items, use(A, X, "boots"), "not_equipped", card="t:boots"),
    case(holding_boots, use(A, A, "boots"), "not_activatable", card="t:boots"),
    case(using_items, use(A, A), "on_cooldown", card="t:wand", needed=6),
    case(
        using_items,
        use(A, A, "staff"),
        "bad_target",
        card="t:staff",
        fault=dr.TargetFault.WRONG_SIDE,
    ),
    case(using_items, use(A, X, "staff"), "already_targeted", card="t:staff"),
    case(casting, use(X, A), "not_your_turn"),
    case(casting, dr.Pass(1), "not_your_turn"),
    case(casting, use(A, X, "nonsense"), "wrong_phase"),
    case(casting, cast(B, X, "spel"), "unknown_card", card="t:b/spel", suggestion="t:b/spell"),
    case(casting_alone, cast(B, X, "first"), "hero_defeated"),
    case(casting, cast(B, X), "already_acted"),
    case(casting, cast(C, X, "second"), "disabled", card="t:c/passive"),
    case(casting_alone, cast(A, X, "second"), "not_learned", card="t:a/second"),
    case(casting, dr.Cast(A, "t:b/spell", Y), "not_learned", card="t:b/spell"),
    case(casting, cast(A, X, "passive"), "not_activatable", card="t:a/passive"),
    case(casting, cast(A, Z), "on_cooldown", card="t:a/spell", needed=6),
    case(casting, cast(A, Z, "dear"), "not_enough_mana", card="t:a/dear", needed=8, actual=7),
    case(
        casting, cast(A, Z, "cheap"), "bad_target", card="t:a/cheap", fault=dr.TargetFault.DEFEATED
    ),
    case(casting_alone, cast(A, A), "bad_target", card="t:a/spell", fault=dr.TargetFault.UNWANTED),
    case(casting, dr.Cast(A, "t:a/cheap", Z, "hot"), "bad_mode", card="t:a/cheap"),
    case(casting, cast(A, X, "cheap"), "already_targeted", card="t:a/cheap"),
    case(attacking, dr.Attack(Z, A), "not_your_turn"),
    case(attacking, dr.Attack(B, Z), "already_acted"),
    case(attacking, dr.Attack(C, Z), "disabled", card="t:c/passive"),
    case(attacking, dr.Attack(A, Z), "bad_target", fault=dr.TargetFault.DEFEATED),
    case(attacking, dr.Attack(A, B), "bad_target", fault=dr.TargetFault.WRONG_SIDE),
    case(attacking, dr.Attack(A, X), "already_attacked"),
    case(taunted, dr.Attack(X, A), "bad_target", card="t:b/spell", fault=dr.TargetFault.TAUNTED),
    case(attacking, dr.Pass(0), "must_act"),
]


@pytest.mark.parametrize(("position", "refusal"), CASES)
def test_a_refused_action_gives_its_reason_and_changes_nothing(position, refusal):
    game = position()
    before = game.view(0), game.view(1), game.events(0), game.history
    assert game.check(refusal.action) == refusal
    assert refusal.action not in game.legal_actions(refusal.action.player)
    with pytest.raises(dr.IllegalAction) as caught:
        game.apply(refusal.action)
    assert caught.value.refusal == refusal
    assert (game.view(0), game.view(1), game.events(0), game.history) == before


def test_the_cases_cover_every_code():
    assert {each.values[1].code for each in CASES} == set(dr.RefusalCode)


def test_a_player_who_has_finished_a_sealed_step_is_not_to_act():
    game = learning()
    game.apply(learn(A, "third"))
    assert code(game, learn(A, "second")) == "not_your_turn"


def test_a_defeated_hero_cannot_attack():
    assert code(scene({A: FALLEN}).game, dr.Attack(A, B)) == "hero_defeated"


@pytest.mark.parametrize("thing", [None, "pass", dr.Pass, dr.Passed(0)])
def test_what_is_not_an_action_is_a_type_error(thing):
    game = new_game()
    for method in (game.check, game.apply):
        with pytest.raises(TypeError, match="action must be of type Action"):
            method(thing)
