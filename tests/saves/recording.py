"""Add saves of a golden pack's games, until they pin every tag that those games can.

Run it as ``PYTHONPATH=tests python -m saves.recording PACK``. It never replaces a save.
"""

import argparse
import json
import random
from pathlib import Path

from golden.recording import catalog_of, checksum, sources

import dotarules as dr

HERE = Path(__file__).parent
FROZEN = HERE.parent / "release" / "frozen.txt"
GAMES_TRIED = 60
MOVES_LEFT = 12


def tags(data):
    if isinstance(data, dict):
        events = [event[0] for event in data.get("events", ()) if isinstance(event, list)]
        return {data.get("type"), *events}.union(*map(tags, data.values()))
    return set().union(*map(tags, data)) if isinstance(data, list) else set()


def finished(game):
    """Play a copy of a game to its end, at random."""
    game, chooser = game.copy(), random.Random(game.seed)
    while game.outcome is None:
        actions = game.legal_actions(game.to_act[0])
        game.apply(actions[int(chooser.random() * len(actions))])
    return game


def record(name, game):
    """Write a game's save and what it must do when it is opened, and freeze both."""
    save, end = dr.dumps(game), finished(game)
    expected = {
        "views": [json.loads(dr.dumps(game.view(player))) for player in (0, 1)],
        "events": json.loads(dr.dumps(game.events(None))),
        "history": json.loads(dr.dumps(game.history)),
        "moves": json.loads(dr.dumps(list(end.history[len(game.history) :]))),
        "end": json.loads(dr.dumps(end.view(None))),
    }
    folder = HERE / f"v{json.loads(save)['version']}"
    folder.mkdir(exist_ok=True)
    for suffix, text in ((".json", save), (".expected.json", json.dumps(expected))):
        path = folder / f"{name}{suffix}"
        with path.open("x", encoding="utf-8", newline="\n") as file:
            print(text, file=file)
        with FROZEN.open("a", encoding="utf-8", newline="\n") as file:
            print(checksum(path), path.relative_to(HERE.parent).as_posix(), sep="  ", file=file)


def record_new_tags(pack):
    """Record few games that hold tags which no save has, and give their names."""
    saves = [path for path in HERE.glob("v*/*.json") if ".expected" not in path.suffixes]
    pinned = tags([json.loads(path.read_bytes()) for path in saves])
    games = [finished(dr.Game(catalog_of(pack), seed=seed)) for seed in range(GAMES_TRIED)]
    for game in games:
        for _ in range(min(MOVES_LEFT, len(game.history))):
            game.undo()
    held = {game: tags(json.loads(dr.dumps(game))) for game in games}
    names = []
    while held[best := max(games, key=lambda game: len(held[game] - pinned))] - pinned:
        names.append(f"{pack}_{best.seed}")
        record(names[-1], best)
        pinned |= held[best]
    return names


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", choices=sources(), help="a golden pack with no class of its own")
    print("Recorded:", ", ".join(record_new_tags(parser.parse_args().pack)) or "nothing")
