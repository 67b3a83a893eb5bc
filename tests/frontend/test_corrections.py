"""The referee's corrections, choices taken back, and games begun at a real table."""

import inspect
import itertools
import json
import re
import sys

import attrs
import pytest
from frontend.sampler import (
    CATALOG,
    FOE_KNIGHT,
    FOE_ROGUE,
    FOE_SAGE,
    HEROES,
    ITEMS,
    KNIGHT,
    ROGUE,
    SAGE,
    card,
    catalog_with,
    pack,
    play,
    seen,
    started,
    table,
)

import dotarules as dr
from dotarules import effects as fx

BASH, GUARD, WAND, RING = (f"sampler:{x}" for x in ("knight/bash", "knight/guard", "wand", "ring"))
STUN = dr.ActiveStatus(fx.Stun(), BASH, 1, FOE_KNIGHT, dr.Expiry(6, dr.Phase.ABILITIES, False))
#: No card here teaches, so what a hero has learned follows from the round.
PLAIN = catalog_with(sampler=pack(HEROES, ITEMS))


def test_a_correction_is_logged_told_saved_undone_and_replayed():
    game = table(dr.Phase.ABILITIES)
    before = seen(game)
    events = game.adjust(KNIGHT, life=12, mana=3)
    knight = game.view(1).hero(KNIGHT)
    assert (knight.life, knight.mana) == (12, 3)
    assert events == game.events(None)[-1:] == (dr.Corrected(KNIGHT, 12, 3, None, None, None),)
    assert game.describe(events[0]) == "The referee corrects Knight (Player 1): 12 life and 3 mana."
    assert game.check(dr.Cast(KNIGHT, BASH, FOE_SAGE)).code is dr.RefusalCode.NOT_ENOUGH_MANA
    assert dr.Cast(KNIGHT, BASH, FOE_SAGE) not in game.legal_actions(0)

    loaded = dr.loads(dr.dumps(game), dr.Game)
    assert loaded.history == game.history == (dr.Correction(KNIGHT, life=12, mana=3),)
    assert (seen(loaded.at(0)), seen(loaded.at(1))) == (before, seen(game))
    assert game.undo() == loaded.history[0]
    assert seen(game) == before


def test_a_corrected_status_is_told_with_its_stacks_and_its_end():
    game = table(dr.Phase.ABILITIES)
    boost = attrs.evolve(STUN, status=fx.Modify(dr.Bonus(attack=2)), stacks=3)
    told = game.describe(game.adjust(ROGUE, statuses=[boost])[0])
    assert told.endswith("from Bash (3 stacks; until the Abilities step begins in round 6).")


def test_no_client_can_send_one():
    game = started()
    game.apply(game.legal_actions(0)[0])
    game.retract(0)
    game.adjust(KNIGHT, life=1)
    for entry in game.history[1:]:
        assert dr.loads(dr.dumps(entry), type(entry)) == entry
        with pytest.raises(dr.FormatError, match="there is no action"):
            dr.loads(dr.dumps(entry), dr.Action)
        with pytest.raises(dr.FormatError, match="there is no action"):
            dr.loads(dr.dumps({"action": entry, "rolls": []}), dr.Move)
        with pytest.raises(TypeError, match="Action"):
            game.apply(entry)


def test_items_cooldowns_and_statuses_take_effect_and_never_heal():
    game = table(dr.Phase.ABILITIES, {KNIGHT: {"items": [WAND], "cooldowns": {WAND: 7}}})
    game.adjust(KNIGHT, items=["sampler:belt", RING], statuses=[STUN])
    knight = game.view(0).hero(KNIGHT)
    assert (knight.life, knight.max_life, knight.cooldowns) == (40, 44, {})
    assert game.check(dr.Cast(KNIGHT, GUARD)).code is dr.RefusalCode.DISABLED
    (event,) = game.adjust(KNIGHT, statuses=[], cooldowns={GUARD: 6})
    assert game.check(dr.Cast(KNIGHT, GUARD)).code is dr.RefusalCode.ON_COOLDOWN
    assert game.describe(event, "es") == (
        "El árbitro corrige a Knight (Jugador 1): Guard en renovación hasta la Ronda 6 y ningún "
        "Estado."
    )


def test_a_corrected_status_ends_on_time_and_a_passive_keeps_its_tally():
    game = table(dr.Phase.ATTACKS, {KNIGHT: {"tallies": [1, 0]}})
    game.adjust(KNIGHT, statuses=[attrs.evolve(STUN, source=WAND)], items=[RING])
    assert [held.tally for held in game.view(0).hero(KNIGHT).passives] == [0, 1, 0]
    while (game.round, game.phase) != (6, dr.Phase.ATTACKS):
        game.apply(game.legal_actions(game.to_act[0])[-1])
    assert game.view(0).hero(KNIGHT).statuses == ()


def test_it_may_defeat_a_hero_with_no_rescue_and_end_the_game():
    game = table(dr.Phase.ATTACKS, {FOE_ROGUE: {"life": 0}})
    assert game.adjust(FOE_KNIGHT, life=0)[1:] == (dr.Defeated(FOE_KNIGHT, None, None),)
    assert {action.target for action in game.legal_actions(0)} == {FOE_SAGE}
    assert game.view(0).hero(FOE_SAGE).defense == 2  # The knight's aura is gone.
    game.adjust(FOE_SAGE, life=0)
    assert game.outcome == dr.Outcome(0, dr.EndReason.DEFEAT)


def test_a_defeat_sets_off_its_triggers():
    pytest.importorskip("dotarules_frostbite")
    team = ["frostbite:pudge", "base:viper", "base:lina"]
    game = dr.Game(dr.load_catalog(["base", "frostbite"]), [team, team], seed=1)
    game.apply(dr.Learn(KNIGHT, "frostbite:pudge/flesh_heap"))
    play(game, lambda game: game.phase is dr.Phase.EQUIP).adjust(FOE_SAGE, life=0)
    assert [held.tally for held in game.view(0).hero(KNIGHT).passives] == [1]


def test_it_runs_on_with_real_dice_when_nobody_is_left_to_act():
    gamble = card(dr.Item, "die", tier=1, passives=[fx.EachRound([fx.Chance(3, [fx.Heal(1)])])])
    acted = {slot: {"acted": True} for slot in (FOE_KNIGHT, FOE_ROGUE)}
    catalog = catalog_with(mine=pack(items=[gamble]))
    game = table(dr.Phase.ATTACKS, {**acted, SAGE: {"items": ["mine:die"]}}, catalog, turn=1)
    before = seen(game)
    with pytest.raises(dr.NeedsRoll):
        game.adjust(FOE_SAGE, statuses=[STUN], rolls=[])
    assert seen(game) == before
    game.adjust(FOE_SAGE, statuses=[STUN], rolls=[2])
    assert (game.round, game.history[-1].rolls) == (6, (2,))


def test_in_a_sealed_step_a_hero_with_other_options_chooses_again():
    game = play(started(), lambda game: game.phase is dr.Phase.EQUIP)
    choices = tuple(dr.Equip(hero, WAND) for hero in (KNIGHT, ROGUE, SAGE))
    for choice in choices:
        game.apply(choice)
    assert len(game.adjust(KNIGHT, life=5)) == 1
    assert game.view(0).sealed == choices
    assert game.adjust(KNIGHT, items=[WAND])[-1] == dr.ChoicesReopened(0)
    assert (game.view(0).sealed, game.to_act) == (choices[1:], (0, 1))
    # To finish now would show that the other two had chosen, so the last of them chooses again.
    assert type(game.adjust(KNIGHT, life=0)[-1]) is dr.Defeated
    assert (game.view(0).sealed, game.to_act) == (choices[1:2], (0, 1))


@pytest.mark.parametrize("chosen", ["sampler:wand", "sampler:ring"])
def test_a_correction_reopens_a_sealed_step_whatever_was_chosen(chosen):
    game = play(started(), lambda game: game.phase is dr.Phase.EQUIP)
    for hero in (KNIGHT, ROGUE, SAGE):
        game.apply(dr.Equip(hero, chosen))
    assert game.adjust(KNIGHT, items=[WAND])[1:] == (dr.ChoicesReopened(0),)


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [
        ({"mana": 1, "life": 41}, dr.SetupError, "life: must be from 0 to 40, not 41"),
        ({"mana": -1}, ValueError, "mana must be from 0"),
        ({"life": 1.0}, TypeError, "life must be a whole number"),
        ({}, TypeError, "adjust needs something"),
        ({"items": WAND}, TypeError, "items must be a list"),
        ({"items": ["sampler:wnad"]}, dr.SetupError, "did you mean 'sampler:wand'"),
        ({"items": [WAND, WAND]}, dr.SetupError, "listed twice"),
        ({"items": [WAND, "sampler:orb"]}, dr.SetupError, "items: "),
        ({"cooldowns": {WAND: 6}}, dr.SetupError, "cannot cast or use 'sampler:wand'"),
        ({"cooldowns": {BASH: 9}}, dr.SetupError, "must be from 6 to 7"),
        ({"statuses": [fx.Stun()]}, TypeError, "ActiveStatus"),
        ({"statuses": [STUN, STUN]}, dr.SetupError, "do not stack"),
        ({"statuses": [attrs.evolve(STUN, tally=True)]}, TypeError, "tally"),
        ({"statuses": [attrs.evolve(STUN, by=SAGE)]}, ValueError, "by must be a hero of"),
        (
            {"statuses": [attrs.evolve(STUN, end=dr.Expiry(4, dr.Phase.RUNE, False))]},
            dr.SetupError,
            "has already ended",
        ),
        ({"life": 1, "rolls": [3]}, ValueError, "too many dice"),
    ],
)
def test_a_wrong_correction_names_its_cause_and_changes_nothing(changes, error, cause):
    game = table(dr.Phase.ABILITIES)
    before = dr.dumps(game)
    with pytest.raises(error, match=re.escape(cause)):
        game.adjust(KNIGHT, **changes)
    assert dr.dumps(game) == before


def test_only_a_hero_in_play_can_be_corrected():
    fallen = table(changes={KNIGHT: {"life": 0}})
    for game, cause in [(dr.Game(CATALOG), "picks"), (fallen, "for good"), (play(table()), "over")]:
        with pytest.raises(dr.SetupError, match=cause):
            game.adjust(KNIGHT, life=5)


@pytest.mark.parametrize("phase", [dr.Phase.PICK, dr.Phase.LEARN, dr.Phase.EQUIP])
def test_choices_are_taken_back_from_the_last_and_tell_only_who_has_finished(phase):
    game = play(dr.Game(CATALOG, seed=2), lambda game: game.phase is phase)
    game.apply(theirs := game.legal_actions(1)[0])
    views, choices = [], []
    while 0 in game.to_act:
        views.append([game.view(player) for player in (0, 1)])
        choices.append(game.legal_actions(0)[-1])
        game.apply(choices[-1])
    game = dr.loads(dr.dumps(game), dr.Game)
    log = game.events(1)
    while choices:
        assert game.retract(0) == choices.pop()
        assert [game.view(player) for player in (0, 1)] == views.pop()
        assert game.events(1) == (*log, dr.ChoicesReopened(0))
    with pytest.raises(dr.NothingToUndo, match="player 0 has no sealed choice"):
        game.retract(0)
    assert game.view(1).sealed == (theirs,)


def test_a_pass_can_be_taken_back_and_so_can_the_retraction():
    game = table(dr.Phase.EQUIP, {x: {"items": [RING, WAND]} for x in (KNIGHT, ROGUE, SAGE)})
    game.apply(dr.Pass(0))
    assert (game.retract(0), game.to_act) == (dr.Pass(0), (0, 1))
    assert (game.undo(), game.to_act) == (dr.Retraction(dr.Pass(0)), (1,))


def test_nothing_is_taken_back_after_the_reveal():
    with pytest.raises(dr.NothingToUndo):
        play(started(), lambda game: game.phase is dr.Phase.EQUIP).retract(0)


def interrupted(change, game, line):
    """Raise ``KeyboardInterrupt`` at one line of a change, and tell whether it had that many."""
    lines = itertools.count()

    def trace(frame, event, argument):
        if frame.f_code.co_flags & inspect.CO_GENERATOR:
            return None  # Python drops an exception that is raised while it closes a generator.
        if "hypothesis" in frame.f_code.co_filename:
            return None  # Likewise in a callback of the garbage collector, such as Hypothesis has.
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    usual = sys.gettrace()
    sys.settrace(trace)
    try:
        change(game)
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(usual)
    return False


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(
            lambda game: game.adjust(FOE_KNIGHT, life=0, items=[RING]), marks=pytest.mark.slow
        ),
        lambda game: game.retract(0),
        lambda game: game.apply(game.legal_actions(0)[0]),
        dr.Game.undo,
    ],
    ids=["adjust", "retract", "apply", "undo"],
)
def test_an_interrupt_at_any_line_leaves_all_or_nothing(change):
    game = table(dr.Phase.EQUIP)
    game.apply(dr.Equip(KNIGHT, WAND))
    change(after := game.copy())
    wholes, line = [dr.dumps(game), dr.dumps(after)], 0
    while interrupted(change, trial := game.copy(), line):
        assert dr.dumps(trial) in wholes
        line += 1
    assert line > 20


def test_a_table_copied_from_a_game_shows_the_same():
    names = [name for name in attrs.fields_dict(dr.HeroPosition) if name != "tallies"]
    game, copied = started(PLAIN), 0
    while game.outcome is None:
        view = game.view(0)
        heroes = [
            dr.HeroPosition(
                **{name: getattr(hero, name) for name in names},
                tallies=[held.tally for held in hero.passives],
            )
            for hero in view.heroes
        ]
        if len(view.to_act) == 1 and game.phase not in (dr.Phase.LEARN, dr.Phase.EQUIP):
            twin = dr.Game.from_position(
                PLAIN,
                [heroes[2::-1], heroes[3:]],
                round=view.round,
                starter=view.starter,
                phase=view.phase,
                turn=view.to_act[0],
            )
            assert twin.view(0) == view
            copied += 1
        game.apply(game.legal_actions(game.to_act[0])[0])
    assert copied > 30


def test_runes_may_be_given_dealt_or_real():
    water, discards = "sampler:water", [["sampler:lesson", "sampler:amnesia"], []]
    dealt = table(dr.Phase.RUNE, discards=discards).view(0)
    assert (dealt.hand, dealt.deck_sizes) == ((water,) * 3, (0, 2))
    given = table(dr.Phase.RUNE, hands=[[water, "sampler:lesson", water], [water] * 3])
    assert given.view(0).hand == ("sampler:lesson", water, water)
    real = table(dr.Phase.RUNE, discards=discards, track_hands=False)
    assert {action.rune for action in real.legal_actions(0)[:-1]} == {water}
    assert json.loads(dr.dumps(real))["start"]["sides"][0]["discards"] == discards[0]


@pytest.mark.parametrize(
    ("changes", "options", "cause"),
    [
        ({ROGUE: {"life": 41}}, {}, "teams[0][1].life: must be from 0 to 40"),
        ({ROGUE: {"card": "sampler:sage"}}, {}, "teams[0] has no agility hero"),
        ({ROGUE: {"learned": [BASH]}}, {}, "teams[0][1].learned: the hero cannot have learned"),
        ({KNIGHT: {"learned": [BASH]}}, {}, "teams[0][0].learned: by now it is 4, not 1"),
        ({}, {"round": 3}, "cannot have learned 'sampler:knight/rebirth'"),
        ({SAGE: {"items": ["sampler:orb", "sampler:crown"]}}, {}, "take 6 rounds of equipping"),
        ({SAGE: {"items": [RING, WAND, "sampler:thorns"]}}, {}, "teams[0][2].items: "),
        ({FOE_SAGE: {"cooldowns": {WAND: 6}}}, {}, "teams[1][2].cooldowns: the hero cannot"),
        ({SAGE: {"life": 0, "statuses": [STUN]}}, {}, "statuses: a defeated hero has none"),
        ({SAGE: {"acted": True}}, {}, "acted: heroes act only in steps 6 to 8"),
        ({x: {"life": 0} for x in (KNIGHT, ROGUE, SAGE)}, {}, "teams: a team has fallen"),
        ({}, {"discards": [[], ["sampler:water"]]}, "player 1's runes: there is no rune"),
        ({}, {"round": 0}, "round must be from 1 to 100"),
        ({}, {"phase": dr.Phase.MANA}, "phase must be one of steps 3 to 8"),
        ({}, {"turn": 1}, "turn is only for steps 5 to 8"),
        ({}, {"hands": [[], []], "track_hands": False}, "hands cannot be given"),
    ],
)
def test_a_position_that_the_rules_forbid_is_refused_with_the_cause(changes, options, cause):
    with pytest.raises(dr.SetupError, match=re.escape(cause)):
        table(changes=changes, catalog=PLAIN, **options)


def test_a_forgotten_ability_may_still_be_cooling_down():
    cooling = {"sampler:sage/bolt": 6}
    game = table(dr.Phase.ATTACKS, {KNIGHT: {"cooldowns": cooling}})
    game.adjust(ROGUE, cooldowns=cooling)
    assert [game.view(0).hero(slot).cooldowns for slot in (KNIGHT, ROGUE)] == [cooling] * 2


def test_a_card_that_teaches_excuses_nothing_unless_it_is_in_the_game():
    taught, without = {ROGUE: {"learned": ["sampler:sage/bolt"]}}, [["sampler:water"]] * 2
    assert table(dr.Phase.ATTACKS, taught).view(0).hero(ROGUE).learned == ("sampler:sage/bolt",)
    with pytest.raises(dr.SetupError, match="cannot have learned 'sampler:sage/bolt'"):
        table(dr.Phase.ATTACKS, taught, decks=without)
    with pytest.raises(dr.SetupError, match="the hero cannot cast or use 'sampler:sage/bolt'"):
        table(dr.Phase.ATTACKS, decks=without).adjust(ROGUE, cooldowns={"sampler:sage/bolt": 6})


def test_more_discards_than_the_deck_has_are_refused():
    with pytest.raises(dr.SetupError, match="player 0's runes: more of 'sampler:lesson'"):
        table(discards=[["sampler:lesson"] * 2, []])


@pytest.mark.parametrize("wrong", [{"life": "9"}, {"items": WAND}, {"marked": 1}, {"card": None}])
def test_a_wrong_type_in_a_position_names_its_place(wrong):
    with pytest.raises(TypeError, match=r"teams\[1\]\[0\]"):
        table(changes={FOE_KNIGHT: wrong})
