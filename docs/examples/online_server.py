"""An online server for any number of games. It needs ``pip install fastapi uvicorn websockets``.

``POST /games`` starts a game, and gives its id and a secret token for each seat. A client opens
the WebSocket ``/games/ID`` and first sends ``{"token": TOKEN, "since": N}``: its seat's token, or
null to watch, and how many events it has read. It is then sent a screen, and another whenever it
has something new to see. It sends ``{"action": ACTION}`` or ``{"retract": true}``.
"""

import argparse
import asyncio
import hashlib
import json
import secrets
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal
from weakref import WeakValueDictionary

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

import dotarules as dr

Language = Literal["en", "es"]
CATALOG = dr.load_catalog(["base"])


@dataclass
class Table:
    """A game that somebody is connected to, with a way to wake each connection."""

    game: dr.Game
    watchers: set[asyncio.Event] = field(default_factory=set[asyncio.Event])


def digest(token: object) -> str:
    return hashlib.sha256(json.dumps(token).encode()).hexdigest()


def screen(game: dr.Game, seat: int | None, since: int, lang: Language) -> dict[str, Any]:
    """Gather all that one seat, or a spectator, may see."""
    events = game.events(seat, since)
    options = () if seat is None else game.options(seat)
    return {
        "view": game.view(seat),
        "events": events,
        "log": [game.describe(event, lang) for event in events if not dr.is_routine(event)],
        "options": options,
        "reasons": [each.refusal and game.describe(each.refusal, lang) for each in options],
    }


def after(game: dr.Game, seat: int | None, message: dict[str, object]) -> dr.Game:
    """Carry out a client's message on a copy, so that the game changes only once it is saved."""
    game = game.copy()
    if seat is None:
        raise ValueError("spectators only watch")
    if message.get("retract"):
        game.retract(seat)
        return game
    action = dr.from_data(message.get("action"), dr.Action)
    if action.player != seat:
        raise ValueError("that is not your seat")
    game.apply(action)
    return game


async def receive(socket: WebSocket) -> dict[str, Any]:
    """Read a message. One that is not a JSON object counts as empty."""
    try:
        return {**await socket.receive_json()}
    except (ValueError, TypeError, KeyError, RecursionError):
        return {}


async def feed(socket: WebSocket, table: Table, seat: int | None, since: int, lang: Language):
    """Send a screen whenever it differs, so that an opponent's sealed choice sends nothing."""
    table.watchers.add(changed := asyncio.Event())
    shown = None
    try:
        while True:
            changed.clear()
            now = screen(table.game, seat, since, lang)
            if now["events"] or now["view"] != shown:
                shown, since = now["view"], since + len(now["events"])
                await socket.send_text(dr.dumps(now))
            await changed.wait()
    except WebSocketDisconnect:
        pass
    finally:
        table.watchers.discard(changed)


def make_app(database: str) -> FastAPI:
    app, db = FastAPI(), sqlite3.connect(database, isolation_level=None, check_same_thread=False)
    db.execute("CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, seat0, seat1, save)")
    tables: WeakValueDictionary[str, Table] = WeakValueDictionary()

    @app.get("/glossary")
    async def glossary(lang: Language = "en") -> Any:
        return dr.to_data(dr.glossary(CATALOG, lang))

    @app.post("/games")
    async def start() -> dict[str, object]:
        name, *tokens = (secrets.token_urlsafe() for _ in range(3))
        row = name, *map(digest, tokens), dr.dumps(dr.Game(CATALOG))
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
        return {"id": name, "tokens": tokens}

    @app.websocket("/games/{name}")
    async def sit(socket: WebSocket, name: str, lang: Language = "en") -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            hello = await receive(socket)
            row = db.execute("SELECT seat0, seat1, save FROM games WHERE id=?", [name]).fetchone()
            token, since = hello.get("token"), hello.get("since", 0)
            seat = row[:2].index(digest(token)) if row and digest(token) in row[:2] else None
            if not row or (token is not None and seat is None):
                return await socket.close(1008, "there is no such game or seat")
            if type(since) is not int or not 0 <= since < 10**9:
                return await socket.close(1008, "since must be a count of events")
            table = tables.get(name) or Table(dr.loads(row[2], dr.Game, catalog=CATALOG))
            tables[name] = table
            feeding = asyncio.create_task(feed(socket, table, seat, since, lang))
            try:
                while True:
                    message = await receive(socket)
                    try:
                        game = after(table.game, seat, message)
                    except (dr.DotaRulesError, ValueError) as error:
                        await socket.send_json({"error": str(error)})
                        continue
                    db.execute("UPDATE games SET save=? WHERE id=?", [dr.dumps(game), name])
                    table.game = game
                    for watcher in table.watchers:
                        watcher.set()
            finally:
                feeding.cancel()

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", default="games.sqlite")
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    uvicorn.run(make_app(options.database), port=options.port, ws_max_size=2**16)
