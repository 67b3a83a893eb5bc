"""What a client in another language gets: plain data, its schemas, and TypeScript types."""

import json
import runpy
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
from frontend.sampler import (
    CATALOG,
    CUSTOM_CATALOG,
    KNIGHT,
    midgame,
    play,
    specimens,
    started,
    table,
)
from golden.recording import catalog_of

import dotarules as dr
from dotarules import effects as fx

DOCS = Path(__file__).parents[2] / "docs"
PUBLISHER = runpy.run_path(str(DOCS / "_ext" / "json_schemas.py"))
FORECASTS = dict[dr.Slot, dr.Forecast]


@cache
def documents():
    """Give values of every kind, from real games."""
    game, (finished, things) = midgame(CUSTOM_CATALOG), specimens()
    attack = game.legal_actions(game.to_act[0])[0]
    refereed = table(dr.Phase.EQUIP)
    refereed.apply(refereed.legal_actions(0)[0])
    refereed.retract(0)
    refereed.adjust(KNIGHT, life=3, cooldowns={"sampler:knight/bash": 6}, items=["sampler:ring"])
    (ended := refereed.copy()).end(1, "time-out")
    with pytest.raises(dr.NeedsRoll) as need:
        game.apply(attack, rolls=[])
    kinds = {type(thing): thing for thing in things}
    return [
        *((dr.Action if isinstance(x, dr.Action) else dr.Event, x) for x in kinds.values()),
        *((dr.View, each.view(p)) for each in (game, finished, refereed) for p in (0, None)),
        *((dr.Option, option) for option in game.options(game.to_act[0])),
        *((dr.Branch, branch) for branch in game.odds(attack)),
        *((dr.Forecast, forecast) for forecast in game.forecast(attack).values()),
        *((type(entry), entry) for entry in (*ended.history, game.history[-1])),
        *((dr.Game, each) for each in (dr.Game(CATALOG), ended, game)),
        (dr.Catalog, CUSTOM_CATALOG),
        (dr.Catalog, catalog_of("named")),
        (dr.Glossary, dr.glossary(CATALOG, "es")),
        (dr.NeedsRoll, need.value),
        (dr.Refusal, game.check(dr.Attack(attack.hero, attack.hero))),
        (fx.Effect, fx.Apply(fx.Shield(3), None)),
        (fx.Status, fx.Stun()),
    ]


@cache
def validator(kind):
    jsonschema = pytest.importorskip("jsonschema")
    schema = json.loads(json.dumps(dr.json_schema(kind)))
    assert jsonschema.validators.validator_for(schema) is jsonschema.Draft202012Validator
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_data_is_the_json_without_its_text():
    for kind, value in documents():
        data = dr.to_data(value)
        assert repr(data) == repr(json.loads(dr.dumps(value)))
        if kind is not dr.NeedsRoll:
            catalog = value if kind is dr.Catalog else CUSTOM_CATALOG
            assert dr.dumps(dr.from_data(data, kind, catalog=catalog)) == dr.dumps(value)


def test_data_is_the_callers_own_to_change():
    game = midgame()
    text, data = dr.dumps(game), dr.to_data(game)
    dr.from_data(data, dr.Game)
    data["catalog"]["heroes"][0]["name"] = data["log"][0]["events"][0][1] = "x"
    assert dr.dumps(game) == dr.dumps(dr.loads(text, dr.Game)) == text


def test_a_forecast_is_keyed_by_its_slots():
    game = table(dr.Phase.ATTACKS)
    forecasts = game.forecast(game.legal_actions(0)[0])
    data = dr.to_data(forecasts)
    assert (list(data), data["1:strength"]["mean"]) == (["1:strength"], "-5/1")
    assert dr.from_data(data, FORECASTS) == forecasts
    validator(FORECASTS).validate(data)


def test_a_corrected_history_and_its_events_are_read_back():
    game = started()
    game.apply(game.legal_actions(0)[0])
    game.retract(0)
    game.adjust(KNIGHT, life=3, apply=dr.effects.Stun())
    game.end(0, "time-out")
    entries = list[dr.Move | dr.Correction | dr.Retraction | dr.Ending]
    groups = tuple[tuple[dr.Event, ...], ...]
    for value, kind in (list(game.history), entries), (game.events_by_move(0), groups):
        assert dr.loads(dr.dumps(value), kind) == value
        pytest.importorskip("jsonschema").validate(dr.to_data(value), dr.json_schema(kind))
    with pytest.raises(dr.FormatError, match=r"\$\[0\].type: expected a string"):
        dr.from_data([{"type": None}], entries)


@pytest.mark.parametrize("kind", [dr.Slot | dr.Outcome, dr.Move | int, list[list[int]]])
def test_a_kind_that_json_cannot_tell_apart_or_is_not_ours_is_refused(kind):
    with pytest.raises(TypeError, match="kind must be"):
        dr.json_schema(kind)


def test_data_is_read_as_strictly_as_text():
    endless = []
    endless += [endless, endless]
    for data, cause in [
        ({"type": "pass", "player": True}, r"\$\.player: expected a whole number"),
        ({"type": "pass", 1: 0}, "every key must be a string, not 1"),
        ('{"type": "pass", "player": 0}', "expected an object"),
        (dr.Pass(0), "expected an object"),
        (endless, "too large|holds itself"),
    ]:
        with pytest.raises(dr.FormatError, match=cause):
            dr.from_data(data, dr.Action)
    with pytest.raises(TypeError, match="kind must be"):
        dr.json_schema(dict)


def test_every_kind_of_document_fits_its_schema():
    assert {kind for kind, _ in documents()} == set(PUBLISHER["KINDS"])
    for kind, value in documents():
        validator(kind).validate(dr.to_data(value))


@pytest.mark.slow
def test_a_whole_game_of_every_installed_pack_fits():
    game = play(dr.Game(dr.load_catalog(), seed=1), lambda game: game.round == 6)
    validator(dr.Game).validate(dr.to_data(game))
    validator(list[dr.Event]).validate(dr.to_data(game.events(0)[:40]))


@pytest.mark.parametrize(
    "wrong",
    [
        {"type": "pass"},
        {"type": "pass", "player": 2},
        {"type": "pass", "player": 0, "extra": 1},
        {"type": "passed", "player": 0},
        {"type": "play_rune", "player": 0, "rune": "a", "target": {"player": 0, "attribute": "x"}},
    ],
)
def test_the_schema_refuses_what_loads_refuses(wrong):
    assert validator(dr.Action).is_valid({"type": "play_rune", "player": 0, "rune": "a"})
    assert not validator(dr.Action).is_valid(wrong)
    with pytest.raises(dr.FormatError):
        dr.from_data(wrong, dr.Action)


def test_a_name_means_one_thing_in_all_the_schemas():
    definitions = {}
    for kind in PUBLISHER["KINDS"]:
        for name, definition in dr.json_schema(kind)["$defs"].items():
            assert definitions.setdefault(name, definition) == definition, name


@pytest.mark.skipif(not shutil.which("tsc"), reason="TypeScript is not installed")
def test_a_client_and_real_documents_compile_with_the_generated_types(tmp_path):
    PUBLISHER["write"](tmp_path)
    shutil.copy(DOCS / "examples" / "client.ts", tmp_path)
    lines = ['import type * as dr from "./dotarules";']
    for number, (kind, value) in enumerate(documents()):
        name = dr.json_schema(kind)["$ref"].rpartition("/")[2]
        lines.append(f"const document{number}: dr.{name} = {dr.dumps(value)};")
    for wrong in ('{"type": "pass"}', '{"type": "pass", "player": "0"}', '{"type": "passed"}'):
        lines += ["// @ts-expect-error", f"const wrong{len(lines)}: dr.Action = {wrong};"]
    (tmp_path / "documents.ts").write_text("\n".join(lines), encoding="utf-8")
    options = ["--strict", "--noEmit", "--target", "es2020", "--module", "preserve"]
    command = [shutil.which("tsc"), *options, "client.ts", "documents.ts"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stdout[:2000]) == (0, "")
