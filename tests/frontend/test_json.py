"""Everything but whole games, to JSON and back."""

import enum
import json
import pickle
import re
from typing import Literal

import pytest
from attrs import frozen
from frontend.sampler import (
    CATALOG,
    CUSTOM_CATALOG,
    FOE_SAGE,
    KNIGHT,
    Charge,
    catalog_with,
    midgame,
    pack,
    specimens,
    started,
)

import dotarules as dr
from dotarules import effects as fx

SLOT = {"player": 0, "attribute": "strength"}
DIE = json.loads(dr.dumps(dr.DieRolled(0, dr.RollPurpose.ATTACK, KNIGHT, None, None, 3)))


def again(value, kind, catalog=CUSTOM_CATALOG):
    return dr.loads(dr.dumps(value), kind, catalog=catalog)


def test_every_action_and_event_round_trips():
    for thing in specimens()[1]:
        assert again(thing, dr.Action if isinstance(thing, dr.Action) else dr.Event) == thing


def test_cards_views_refusals_and_the_rest_round_trip():
    game = midgame(CUSTOM_CATALOG)
    attack = game.legal_actions(game.to_act[0])[0]
    values = [
        *CUSTOM_CATALOG.cards.values(),
        *(each.view(p) for each in (dr.Game(CATALOG), game, specimens()[0]) for p in (0, 1, None)),
        *(dr.Refusal(code, attack, "sampler:ring", 6, 4) for code in dr.RefusalCode),
        *game.odds(attack),
        *game.history,
        dr.HouseRules(alternation="action", max_rounds=7),
        dr.Outcome(None, dr.EndReason.ROUND_LIMIT),
        KNIGHT,
        CUSTOM_CATALOG,
    ]
    for value in values:
        loaded = again(value, type(value))
        assert (loaded, hash(loaded), repr(loaded)) == (value, hash(value), repr(value))


def test_lists_and_tuples_are_arrays():
    events = started().events(0)
    assert again(events, tuple[dr.Event, ...]) == events
    assert again(list(events), list[dr.Event]) == list(events)
    assert dr.dumps(()) == "[]"


def test_a_message_may_mix_our_values_with_plain_ones():
    message = {"hero": KNIGHT, "moves": [dr.Pass(0)], "clock": 1.5, "note": None}
    plain = {**message, "hero": SLOT, "moves": [{"type": "pass", "player": 0}]}
    assert json.loads(dr.dumps(message)) == plain
    message["self"] = message
    with pytest.raises(ValueError, match="holds itself"):
        dr.dumps(message)


def test_what_a_browser_gets():
    assert json.loads(dr.dumps(dr.Cast(KNIGHT, "sampler:knight/bash", FOE_SAGE))) == {
        "type": "cast",
        "hero": SLOT,
        "ability": "sampler:knight/bash",
        "target": {"player": 1, "attribute": "intelligence"},
        "mode": None,
    }
    assert dr.dumps(dr.PhaseStarted(dr.Phase.RUNE)) == '{"type":"phase_started","phase":"rune"}'
    assert dr.dumps(dr.Pass(1), indent=1) == '{\n "type": "pass",\n "player": 1\n}'


def test_a_client_may_leave_out_a_default():
    text = '{"type": "play_rune", "player": 0, "rune": "sampler:amnesia"}'
    assert dr.loads(text, dr.Action) == dr.PlayRune(0, "sampler:amnesia")


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        (dr.Action, [], "$: expected an object, not []"),
        (dr.Action, {"player": 0}, "$.type: is missing"),
        (dr.Action, {"type": ["pass"]}, "$.type: expected a string"),
        (dr.Action, {"type": "atack"}, "$: there is no action 'atack'; did you mean 'attack'?"),
        (dr.Action, {"type": "passed", "player": 0}, "$: there is no action 'passed'"),
        (dr.Action, {"type": "pass"}, "$.player: is missing"),
        (dr.Action, {"type": "pass", "player": "1"}, "$.player: expected a whole number, not '1'"),
        (dr.Action, {"type": "pass", "player": True}, "$.player: expected a whole number, not tr"),
        (dr.Action, {"type": "pass", "player": 1.0}, "$.player: expected a whole number, not 1.0"),
        (dr.Action, {"type": "pass", "player": float("nan")}, "$.player: expected a whole number"),
        (dr.Action, {"type": "pass", "player": 10**16}, "$.player: the number is too large"),
        (dr.Action, {"type": "pass", "player": 2}, "$.player: must be from 0 to 1, not 2"),
        (dr.Action, {"type": "pass", "playr": 0}, "$: unknown key 'playr'; did you mean 'player'?"),
        (
            dr.Action,
            {"type": "pick", "player": 0, "hero": None},
            "$.hero: expected a string, not n",
        ),
        (dr.Pass, {"type": "resign", "player": 0}, "$.type: expected \"pass\", not 'resign'"),
        (dr.Slot, {**SLOT, "attribute": "Strength"}, "$.attribute: expected one of strength, agi"),
        (dr.Slot, {**SLOT, "attribute": {}}, "$.attribute: expected one of"),
        (dr.Slot, {**SLOT, "_index": 5}, "$: unknown key '_index'"),
        (dr.HouseRules, {"failed_roll_cools_down": "false"}, "$.failed_roll_cools_down: expected"),
        (dr.HouseRules, {"failed_roll_cools_down": 0}, "$.failed_roll_cools_down: expected true"),
        (dr.HouseRules, {"alternation": "turn"}, "$.alternation: expected one of step, action"),
        (dr.Event, {**DIE, "face": 7}, "$.face: must be from 1 to 6, not 7"),
        (dr.Event, {**DIE, "source": 5}, "$.source: expected a string or null, not 5"),
        (dr.Event, {**DIE, "hero": "sven"}, "$.hero: expected an object"),
        (dr.Event, {"type": "passed", "player": -1}, "$.player: must be from 0 to 1"),
        (dr.Event, {"type": "chain_cut", "cards": "abc"}, "$.cards: expected a list, not 'abc'"),
        (list[dr.Event], [DIE, {**DIE, "hero": {}}], "$[1].hero.player: is missing"),
        (dr.Branch, {"probability": "1/0", "rolls": [], "events": []}, "$.probability: expected"),
        (dr.Branch, {"probability": "3/2", "rolls": [], "events": []}, "$: probability must be"),
        (fx.Effect, {"type": "stun"}, "$: there is no effect 'stun'"),
        (fx.Effect, {"type": "os:system"}, "$: 'os:system' is a custom class of the pack 'os'"),
        (dr.Item, {"type": "item", "names": {"\x1b": 1}}, "$.id: is missing"),
        (dr.Item, {"type": "item", "id": "a", "name": "A", "names": {"\x1b": 1}}, r"$.names.\x1b:"),
    ],
)
def test_nothing_is_coerced_and_the_place_is_named(kind, data, message):
    with pytest.raises(dr.FormatError, match=f"^{re.escape(message)}"):
        dr.loads(json.dumps(data), kind)


BAD_TEXTS = {
    "line 1, column 1: not valid JSON": "",
    "line 2, column 11: not valid JSON": '{"type": "passed",\n"player": ',
    "line 1, column 4: not valid JSON: Extra data": "{} {}",
    "$.player: the key appears twice": '{"type": "passed", "player": 0, "player": 1}',
    "$.type: the key appears twice": '{"type": "passed", "type": "passed", "player": 1}',
    "the text holds a number that is too large": '{"player": ' + "9" * 5000 + "}",
    "the text is nested more than 48 deep": "[" * 100_000,
    "the text is nested more than 48": " " + "[" * 49 + "]" * 49,
    "the text is too large: the limit is 3,145,728 brackets": "[" + "{}," * 2**21 + "0]",
    "byte 2: the text is not valid utf-8": b'{"\xff": 1}',
}


@pytest.mark.parametrize("message", BAD_TEXTS)
def test_bad_text_is_refused_with_its_place(message):
    with pytest.raises(dr.FormatError, match=f"^{re.escape(message)}"):
        dr.loads(BAD_TEXTS[message], dr.Event)


@pytest.mark.parametrize(("kind", "limit"), [(dr.Action, 2**16), (dr.Event, 2**25)])
def test_the_limit_on_length(kind, limit):
    value = dr.Pass(0) if kind is dr.Action else dr.Passed(0)
    assert dr.loads(dr.dumps(value).ljust(limit), kind) == value
    with pytest.raises(dr.FormatError, match=f"too large: the limit is {limit:,}"):
        dr.loads(dr.dumps(value).ljust(limit + 1), kind)


def test_a_large_wrong_value_gives_a_short_message():
    wrong = [[[["x" * 50] * 9] * 9] * 9] * 9
    with pytest.raises(dr.FormatError, match=r"^\$\.player: expected a whole number, not .{80}$"):
        dr.loads(json.dumps({"type": "passed", "player": wrong}), dr.Event)


def test_a_view_with_heroes_missing_is_refused():
    data = json.loads(dr.dumps(started().view(0)))
    del data["heroes"][2]
    with pytest.raises(dr.FormatError, match="heroes must be none, or all six"):
        dr.loads(json.dumps(data), dr.View)


@frozen
class Stranger:
    number: int = 0


@pytest.mark.parametrize("value", [None, {1: 2}, "text", dr.Pass, [{0}], Stranger()], ids=repr)
def test_only_our_own_values_are_written(value):
    with pytest.raises(TypeError, match="cannot write"):
        dr.dumps(value)


@pytest.mark.parametrize("kind", [None, dict, "Game", list, list[int], Stranger], ids=repr)
def test_only_our_own_kinds_are_read(kind):
    with pytest.raises(TypeError, match="kind must be"):
        dr.loads("{}", kind)


class Mood(enum.StrEnum):
    VERY_CALM = "Calm!"


class Size(enum.IntEnum):
    BIG = 3


class Shape(enum.Enum):
    ROUND = (1, 2)


@frozen
class Assorted(Charge):
    tag = "mine:assorted"
    mood: Mood = Mood.VERY_CALM
    size: Size | None = Size.BIG
    shapes: tuple[Shape, ...] = (Shape.ROUND,)
    mode: Literal[1, "all"] = 1
    inner: fx.Effect | None = None
    more: tuple[fx.Effect, ...] = ()
    bonus: dr.Bonus | None = None


def test_a_custom_class_needs_its_catalog():
    with pytest.raises(dr.FormatError, match=r"^\$\.effects\[0\]: .* pack 'custom'.*catalog="):
        again(CUSTOM_CATALOG.runes["custom:spark"], dr.Rune, None)


def test_the_field_types_of_a_custom_class():
    catalog = catalog_with(mine=pack(effects=[Assorted]))
    value = Assorted(1, inner=fx.Heal(2), more=(Assorted(2, size=None),), bonus=dr.Bonus(life=1))
    assert repr(again(value, fx.Effect, catalog)) == repr(value)
    data = json.loads(dr.dumps(value))
    assert (data["mood"], data["size"], data["shapes"]) == ("very_calm", "big", ["round"])
    with pytest.raises(dr.FormatError, match=r"\$\.mode: expected one of 1, all, not true"):
        dr.loads(json.dumps({**data, "mode": True}), fx.Effect, catalog=catalog)


@pytest.mark.parametrize(
    "fail",
    [
        lambda: started().apply(dr.Pass(0)),
        lambda: (game := midgame()).apply(game.legal_actions(game.to_act[0])[0], rolls=[]),
        lambda: started().undo(),
        lambda: dr.Game(CATALOG, ([], [])),
        lambda: dr.load_catalog(["absent"]),
        lambda: dr.loads("{", dr.Game),
    ],
)
def test_errors_survive_pickling(fail):
    with pytest.raises(dr.DotaRulesError) as caught:
        fail()
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
