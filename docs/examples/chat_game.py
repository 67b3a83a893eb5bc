"""A game by private messages, as a chat bot would run it. Only SQLite remembers anything.

Each run answers one message: ``python chat_game.py games.db TABLE USER "lina laguna zeus"``.
The first two users at a table take its seats. "?" lists the moves, and "" asks for news.
"""

import argparse
import sqlite3
from contextlib import closing

import dotarules as dr


def answer(database: str, table: str, user: str, message: str, lang: str = "en") -> str:
    """Load the table's game, take one user's message, save, and give the reply to that user."""
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("CREATE TABLE IF NOT EXISTS games (name TEXT PRIMARY KEY, save TEXT)")
        db.execute("BEGIN IMMEDIATE")  # Two messages at once must not both start from one save.
        row = db.execute("SELECT save FROM games WHERE name = ?", [table]).fetchone()
        game = dr.loads(row[0], dr.Game) if row else dr.Game(dr.load_catalog(["base"]))
        reply = respond(game, user, message, lang)
        db.execute("REPLACE INTO games VALUES (?, ?)", [table, dr.dumps(game)])
        db.execute("COMMIT")
    return reply


def respond(game: dr.Game, user: str, message: str, lang: str) -> str:
    player = next((n for n in (0, 1) if game.tags.setdefault(f"seat {n}", user) == user), None)
    names = [game.tags.get(f"seat {n}", "?") for n in (0, 1)]
    if player is None:
        return game.describe(game.view(None), lang, players=names)
    if message.strip() == "?" and player in game.to_act:
        return "\n".join(game.notation(action, lang) for action in game.legal_actions(player))
    if message.strip(" ?"):
        try:
            game.apply(game.parse(message, player, lang))
        except dr.UnclearMove as error:
            return game.describe(error, lang)
        except dr.IllegalAction as error:
            return game.describe(error.refusal, lang, players=names)

    read = int(game.tags.get(f"read {player}", "0"))
    news = game.events(player, since=read)
    game.tags[f"read {player}"] = str(read + len(news))
    lines = [game.describe(x, lang, players=names) for x in news if not dr.is_routine(x)]
    return "\n".join([*lines, game.describe(game.view(player), lang, players=names)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for argument in ("database", "table", "user", "message"):
        parser.add_argument(argument)
    parser.add_argument("--lang", choices=["en", "es"], default="en")
    print(answer(**vars(parser.parse_args())))
