"""Record the golden games that have no record yet. What is recorded is never overwritten.

A golden pack is a TOML file, or a save that holds its cards, in tests/golden/packs. Both open in
every later release. To add one, put it there and run this with no arguments.
"""

import argparse
import hashlib
import json
import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from golden import veteran
from golden.digests import GAMES, digest, fields_today

import dotarules as dr

PACKS = Path(__file__).with_name("packs")
RECORDS = Path(__file__).with_name("records")


def sources():
    """Give the file of each golden pack, by the pack's name."""
    return {path.stem: path for path in sorted(PACKS.iterdir()) if path.name[0] not in "._"}


@cache
def plugin_of(name):
    path = sources()[name]
    if path.suffix == ".toml":
        return dr.read_pack(path)
    # A pack writes its cards' ids without its name, and its abilities' without their hero.
    local = re.sub(r'"id":"[\w-]+:([\w-]+/)?', '"id":"', path.read_text(encoding="utf-8"))
    saved, classes = json.loads(local)["catalog"], dr.load_catalog([], plugins={name: veteran})

    def hook(section, kind):
        return dr.hookimpl(lambda: dr.from_data(saved[section], list[kind], catalog=classes))

    return SimpleNamespace(
        dotarules_heroes=hook("heroes", dr.Hero),
        dotarules_items=hook("items", dr.Item),
        dotarules_runes=hook("runes", dr.Rune),
        dotarules_effects=veteran.dotarules_effects,
    )


@cache
def catalog_of(name):
    return dr.load_catalog([], plugins={name: plugin_of(name)})


def checksum(path):
    """Hash a file, whichever line endings the checkout has."""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def read(name):
    return json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))


def write(name, record):
    text = json.dumps(record, indent=2) + "\n"
    (RECORDS / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


def replay(name, record, game):
    fields = {kind: listed.split() for kind, listed in record["fields"].items()}
    return digest(catalog_of(name), game, fields)


def record_games(again=()):
    """Record what is missing, and the games named in ``again``. Give the names of both."""
    records = {}
    for name, path in sources().items():
        if (RECORDS / f"{name}.json").exists():
            records[name] = read(name)
            if records[name]["checksum"] != checksum(path):
                raise ValueError(f"the golden pack {name} was edited: restore it, and add another")
        else:
            fields = {k: " ".join(listed) for k, listed in fields_today().items()}
            records[name] = {"checksum": checksum(path), "games": {}, "fields": fields}
    recorded = {f"{name}/{game}" for name, record in records.items() for game in record["games"]}
    if unknown := sorted(set(again) - recorded):
        raise ValueError(f"no game is recorded as {', '.join(unknown)}")

    due = [
        (name, game)
        for name in records
        for game in GAMES
        if f"{name}/{game}" in again or f"{name}/{game}" not in recorded
    ]
    for name, game in due:
        records[name]["games"][game] = replay(name, records[name], game)
    for name in {name for name, _ in due}:
        write(name, records[name])
    return [f"{name}/{game}" for name, game in due]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--again",
        nargs="+",
        default=(),
        metavar="GAME",
        help="after correcting a rule, record these games again, such as base/standard/3",
    )
    try:
        print(f"Recorded {len(record_games(parser.parse_args().again))} games.")
    except ValueError as error:
        parser.error(str(error))
