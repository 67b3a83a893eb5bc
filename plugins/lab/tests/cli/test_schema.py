"""The JSON Schema of pack files accepts what loads, and catches the usual slips."""

import json
import re
import shutil
import subprocess
import sysconfig
import tomllib
from pathlib import Path

import pytest
from dotarules_lab._export import pack_file
from hypothesis import HealthCheck, given, settings
from jsonschema import Draft7Validator

import dotarules as dr
from dotarules.testing import strategies

ROOT = Path(__file__).parents[4]
TAPLO = shutil.which("taplo") or shutil.which("taplo", path=sysconfig.get_path("scripts"))
VALIDATOR = Draft7Validator(dr.PackFile.json_schema())
SAMPLES = [
    ROOT / "docs/examples/cards.toml",
    ROOT / "tests/golden/packs/named.toml",
    Path(__file__).with_name("farm.toml"),
    *ROOT.glob("plugins/lab/dotarules_lab/_starter/*.toml"),
    *ROOT.glob("plugins/*/dotarules_legends/**/*.toml"),
]
PATCH = """
[patch."base:sven"]
stats = { attack = 6 }
ultimate.cost = 1
names.es = false
[patch."base:dagon"]
active = false
[patch."legends:slow"]
statuses = [{ less = "defense", by = "x" }, { "mine:limp" = 2, hard = true }]
[patch."base:sven/warcry"]
effects = [{ apply = "stun", rounds = "forever" }, { extra_cast = true, on = "self" }]
"""
RUNE = '[[runes]]\nid = "r"\nname = "R"\ntarget = "any"\neffects = ["dispel"]\n'
SLIPS = [
    RUNE + "copies = 0",
    RUNE + "copys = 1",
    RUNE.replace('name = "R"\n', ""),
    RUNE.replace('"r"', '"daño"'),
    RUNE.replace('"any"', '"anyone"'),
    RUNE.replace('"dispel"', ""),
    RUNE.replace('"dispel"', '"stun"'),
    RUNE.replace('"dispel"', '"damage"'),
    RUNE.replace('"dispel"', '{ damage = "3" }'),
    RUNE.replace('"dispel"', "{ damage = 3, heal = 1 }"),
    RUNE.replace('"dispel"', '{ damage = "stunned" }'),
    RUNE.replace('"dispel"', '{ chance = 7, then = ["dispel"] }'),
    RUNE.replace('"dispel"', '{ apply = { aura = "stun", target = "self" } }'),
    '[patch."base:sven"]\nstats = { lief = 1 }',
    '[patch."base:sven"]\nid = "seven"',
]


def test_it_is_a_schema_that_explains_each_word():
    Draft7Validator.check_schema(VALIDATOR.schema)
    words = VALIDATOR.schema["definitions"].values()
    [heal] = [word for word in words if word.get("required") == ["heal"]]
    assert heal["properties"]["heal"]["description"] == "Restore life, up to the maximum."


def test_it_accepts_our_files_and_refuses_slips():
    for text in [PATCH, RUNE, *(path.read_text(encoding="utf-8") for path in SAMPLES)]:
        VALIDATOR.validate(tomllib.loads(text))
    assert [text for text in SLIPS if VALIDATOR.is_valid(tomllib.loads(text))] == []


@settings(max_examples=15, deadline=None, suppress_health_check=list(HealthCheck))
@given(strategies.catalogs())
def test_it_accepts_any_cards(catalog):
    cards = [*catalog.heroes.values(), *catalog.items.values(), *catalog.runes.values()]
    assert VALIDATOR.is_valid(tomllib.loads(pack_file(cards, catalog, "out")))


@pytest.mark.skipif(TAPLO is None, reason="needs taplo")
def test_taplo_follows_the_line_that_the_command_gives(run):
    line = run("schema").out.splitlines()[-1]
    assert (
        json.loads(Path("dotarules.schema.json").read_bytes()).items() >= VALIDATOR.schema.items()
    )
    sound = [PATCH, *(path.read_text(encoding="utf-8") for path in SAMPLES)]
    for name, texts in (("sound", sound), ("slip", SLIPS)):
        for number, text in enumerate(texts):
            Path(f"{name}{number}.toml").write_text(f"{line}\n{text}", encoding="utf-8")
    lint = subprocess.run([TAPLO, "lint", "--colors=never"], capture_output=True, encoding="utf-8")
    refused = set(re.findall(r"invalid file.*?(\w+)\.toml", lint.stderr))
    assert refused == {f"slip{number}" for number in range(len(SLIPS))}, lint.stderr
