"""Moves as lines, the board as text, and reprs."""

import pickle
import random

import attrs
import pytest
from frontend.sampler import (
    CATALOG,
    FOE_KNIGHT,
    FOE_ROGUE,
    FOE_SAGE,
    HEROES,
    KNIGHT,
    ROGUE,
    SAGE,
    TEAM,
    T,
    card,
    catalog_with,
    hero,
    pack,
    play,
    spell,
    started,
    table,
)

import dotarules as dr
from dotarules import effects as fx

HIT = fx.Damage(1)
MODES = [
    dr.Mode(id="fire", name="Fire", names={"es": "Fuego"}, target=T.ENEMY, effects=[HIT]),
    dr.Mode(id="mend", name="Mend", names={"es": "Curar"}, target=T.ANY, effects=[fx.Heal(1)]),
]
MAGE = hero(
    "mage",
    dr.Attribute.INTELLIGENCE,
    attrs.evolve(spell("a", 0, T.ENEMY, HIT), name="Ice", names={"es": "Hielo"}),
    attrs.evolve(spell("b", 0, T.ENEMY, HIT), name="Ice Blast", names={"es": "Ráfaga Fría"}),
    attrs.evolve(spell("c", 99, T.ALL_ENEMIES, HIT), name="Nature's E.M.P."),
    card(dr.Ability, "orb", modes=MODES),
)
MORE = catalog_with(
    more=pack(
        [attrs.evolve(MAGE, name="Anti-Mage"), attrs.evolve(HEROES[0], id="other")],
        [card(dr.Item, "ring", tier=1), attrs.evolve(card(dr.Item, "x", tier=1), name="!?")],
        [card(dr.Rune, "pass", target=T.ALL_ALLIES, effects=[HIT])],
    )
)
ICE, BLAST, EMP, ORB = (ability.id for ability in MORE.heroes["more:mage"].all_abilities)


def duel(**changes):
    mage = {"card": "more:mage", "learned": [ICE, BLAST, EMP, ORB]}
    return table(dr.Phase.ABILITIES, {SAGE: mage | changes, FOE_ROGUE: {"marked": True}}, MORE)


@pytest.mark.parametrize(
    ("action", "english", "spanish"),
    [
        (
            dr.Cast(SAGE, BLAST, FOE_SAGE),
            "Anti-Mage: Ice Blast > Sage",
            "Anti-Mage: Ráfaga Fría > Sabia",
        ),
        (
            dr.Cast(SAGE, ORB, KNIGHT, "mend"),
            "Anti-Mage: Orb (Mend) > my Knight",
            "Anti-Mage: Orb (Curar) > mi Knight",
        ),
        (dr.Attack(ROGUE, FOE_ROGUE), "Rogue: attack > enemy Rogue", "Rogue: atacar > Rogue rival"),
        (dr.Learn(KNIGHT, "sampler:knight/bash"), "Knight: learn Bash", "Knight: aprender Bash"),
        (
            dr.Equip(KNIGHT, "sampler:axe", "more:ring"),
            "Knight: equip Axe, drop more:ring",
            "Knight: equipar Axe, soltar more:ring",
        ),
        (dr.PlayRune(1, "sampler:water", FOE_SAGE), "Water > Sage", "Water > Sabia"),
        (dr.Pick(0, "sampler:sage"), "Pick Sage", "Elegir Sabia"),
        (dr.Pass(0), "Pass", "Pasar"),
        (dr.Resign(1), "Resign", "Rendirse"),
    ],
)
def test_each_action_has_a_line(action, english, spanish):
    assert [duel().notation(action, lang) for lang in ("en", "es")] == [english, spanish]


@pytest.mark.parametrize("seed", range(2))
def test_every_legal_action_is_read_back_even_with_cards_that_share_a_name(seed):
    teams = [["more:other", "sampler:rogue", "more:mage"], [*TEAM[:2], "more:mage"]]
    game, chooser = dr.Game(MORE, teams if seed else None, seed=seed), random.Random(seed)
    while game.outcome is None and game.round < 6:
        actions = game.legal_actions(player := game.to_act[0])
        for action in chooser.sample(actions, min(len(actions), 4)):
            assert game.parse(game.notation(action, chooser.choice(["en", "es"])), player) == action
        game.apply(chooser.choice(actions))


def test_a_rune_that_is_named_like_the_pass_is_told_from_it():
    deck = ["more:pass"] * 3
    game = table(dr.Phase.RUNE, catalog=MORE, decks=[deck, deck])
    actions = game.legal_actions(0)
    assert tuple(game.parse(game.notation(action), 0) for action in actions) == actions


@pytest.mark.parametrize(
    "line",
    [
        "Anti-Mage: Ice Blast > Sage",
        "antimage ice blast sage",
        "  ANTI   blast, sa!",
        "rafaga fria sabia",
        "ráfaga sage",
        "mage iceblast enemy sage",
        "Anti-Mage casts Ice Blast on Sage.",
        "anti mage lanza rafaga sobre sabia",
        "more:mage more:mage/b sampler:sage",
    ],
)
def test_what_people_type(line):
    assert duel().parse(line, 0) == dr.Cast(SAGE, BLAST, FOE_SAGE)


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("ice sage", dr.Cast(SAGE, ICE, FOE_SAGE)),  # A whole name is not taken for a longer one.
        ("ice knight", dr.Cast(SAGE, ICE, FOE_KNIGHT)),  # Its own Knight is no legal target.
        ("orb mend my knight", dr.Cast(SAGE, ORB, KNIGHT, "mend")),
        ("fuego sabia", dr.Cast(SAGE, ORB, FOE_SAGE, "fire")),
        ("guard", dr.Cast(KNIGHT, "sampler:knight/guard")),
        ("pas", dr.Pass(0)),
        ("paso", dr.Pass(0)),
        ("me rindo", dr.Resign(0)),
    ],
)
def test_a_line_needs_only_enough_to_tell_one_legal_action(line, action):
    assert duel().parse(line, 0) == action


@pytest.mark.parametrize(
    ("line", "candidates"),
    [
        ("ic sage", [dr.Cast(SAGE, card, FOE_SAGE) for card in (ICE, BLAST)]),
        ("rogue casts on sage", [dr.Cast(ROGUE, "sampler:rogue/reap", FOE_SAGE)]),  # No card.
        ("blast", [dr.Cast(SAGE, BLAST, target) for target in (FOE_KNIGHT, FOE_SAGE)]),
        ("orb mend knight", [dr.Cast(SAGE, ORB, x, "mend") for x in (KNIGHT, FOE_KNIGHT)]),
        ("orb sage", [dr.Cast(SAGE, ORB, FOE_SAGE, mode) for mode in ("fire", "mend")]),
        *[(line, []) for line in ("", "?!", "resi", "ice nobody", "blast o", "ice sage " * 999)],
    ],
)
def test_it_never_guesses(line, candidates):
    with pytest.raises(dr.UnclearMove) as caught:
        duel().parse(line, 0)
    assert isinstance(caught.value, ValueError)
    assert list(pickle.loads(pickle.dumps(caught.value)).candidates) == candidates


def test_an_unclear_move_is_explained_in_any_language():
    with pytest.raises(dr.UnclearMove) as caught:
        (game := duel()).parse("ic sage", 0, "es")
    spanish = 'Eso puede ser "Anti-Mage: Hielo > Sabia" o "Anti-Mage: Ráfaga Fría > Sabia".'
    english = 'That could be "Anti-Mage: Ice > Sage" or "Anti-Mage: Ice Blast > Sage".'
    assert (str(caught.value), game.describe(caught.value)) == (spanish, english)


@pytest.mark.parametrize(
    ("line", "player", "code"),
    [
        ("natures emp", 0, "not_enough_mana"),
        ("ice sage", 0, "on_cooldown"),  # And not Ice Blast, which is ready.
        ("blast enemy rogue", 0, "already_targeted"),
        ("blast anti-mage", 0, "bad_target"),
        ("knight attacks sage", 0, "wrong_phase"),
        ("knight guard", 1, "not_your_turn"),
    ],
)
def test_an_illegal_move_has_its_reason(line, player, code):
    with pytest.raises(dr.IllegalAction) as caught:
        duel(cooldowns={ICE: 6}).parse(line, player)
    assert caught.value.refusal.code == code


def test_an_answer_does_not_depend_on_the_other_hand():
    def answers(theirs):
        game = table(dr.Phase.RUNE, hands=[["sampler:water"] * 3, theirs])
        for line in ("lesson sage", "amnesia", "wa", "l"):
            with pytest.raises(dr.DotaRulesError) as caught:
                game.parse(line, 0)
            yield caught.value.args

    other = ["sampler:lesson", "sampler:amnesia", "sampler:water"]
    assert list(answers(["sampler:water"] * 3)) == list(answers(other))


def test_the_board():
    stun = dr.ActiveStatus(fx.Stun(), "sampler:wand", 1, None, dr.Expiry(6, dr.Phase.ITEMS, False))
    knight = {"life": 12, "items": ["sampler:wand"], "cooldowns": {"sampler:wand": 7}}
    changes = {KNIGHT: knight | {"statuses": [stun], "marked": True}, SAGE: {"life": 0}}
    game = table(dr.Phase.ABILITIES, changes, hands=[["sampler:water"] * 3] * 2)
    assert game.describe(game.view(0), players=["Ana", "Bo"]).split("\n\n")[:2] == [
        "Round 5: Abilities. Waiting for Ana.",
        """\
Ana                           Life  Mana  Attack  Defense  M. attack  M. defense
  Knight                     12/40     9       6        3          1           1
    Abilities: Bash, Guard, Roar, Rebirth.
    Items: Wand (round 7).
    This round: marked.
    Wand: this hero is stunned (until the Items step begins in round 6).
    Rebirth: this hero has +1 defense.
  Rogue                      40/40     9       6        3          1           1
    Abilities: Blur, Fangs, Vanish, Reap.
    Rebirth: this hero has +1 defense.
  Sage is defeated.
  Runes in hand: Water, Water, Water.""",
    ]
    assert str(game) == game.describe(game.view(None))
    assert "Water" not in str(game)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_board_fits_80_columns_whatever_the_names(lang):
    long = [attrs.evolve(x, name="Sir " * 30 + "x" * 80, names={}) for x in HEROES]
    game = dr.Game(catalog_with(sampler=pack(long)), seed=1)
    for round_ in (0, 1, 4, 999):
        play(game, lambda game, round_=round_: game.round == round_)
        board = game.describe(game.view(0), lang, players=["A" * 99, "Bo"])
        assert max(map(len, board.splitlines())) <= 80


def test_reprs_fit_a_line():
    game = table(dr.Phase.ABILITIES)
    cast = dr.Cast(SAGE, "sampler:sage/bolt", FOE_KNIGHT)
    assert repr(cast) == "Cast(<0:intelligence>, 'sampler:sage/bolt', <1:strength>)"
    assert repr(game.view(0)) == "<View player=0 round=5 phase=abilities to_act=(0,)>"
    things = [*game.view(0).heroes, *game.options(0), *game.odds(cast), *CATALOG.cards.values()]
    things += [*game.forecast(cast).values(), *game.view(0).hero(KNIGHT).passives]
    things += [*play(started()).history, game.house_rules]
    assert max(map(len, map(repr, things))) <= 100
