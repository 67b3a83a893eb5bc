"""An online server for any number of games. It needs ``pip install fastapi uvicorn websockets``.

``POST /games`` starts a game, and gives its id and a secret token for each seat. A client opens
the WebSocket ``/games/ID`` and first sends ``{"token": TOKEN, "since": N}``: its seat's token, or
null to watch, and how many events it has read. It is then sent a screen, and another whenever it
has something new to see. It answers a screen with ``{"stamp": STAMP, "action": ACTION}`` or
``{"stamp": STAMP, "retract": true}``, where ``STAMP`` is that screen's. ``?lang=es`` gives Spanish.
"""

import argparse
import asyncio
import hashlib
import json
import logging
import secrets
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal
from weakref import WeakValueDictionary

import uvicorn
from fastapi import FastAPI, HTTPException, WebSocket, WebSocketDisconnect

import dotarules as dr

Language = Literal["en", "es"]
CATALOG = dr.load_catalog(["base"])


@dataclass
class Table:
    """A game that somebody is connected to, with a way to wake each connection."""

    game: dr.Game
    watchers: set[asyncio.Event] = field(default_factory=set[asyncio.Event])


class Refused(Exception):
    """Why a client does not get its way, in each language."""

    def __init__(self, en: str, es: str) -> None:
        self.said = {"en": en, "es": es}


def digest(token: object) -> str:
    return hashlib.sha256(json.dumps(token).encode()).hexdigest()


def stamp(view: dr.View) -> str:
    """Name the choice that a seat faces. What its opponent seals meanwhile does not change it."""
    fields = "round", "phase", "heroes", "sealed", "legal_actions"
    return digest(dr.dumps({name: getattr(view, name) for name in fields}))


def screen(game: dr.Game, seat: int | None, since: int, lang: Language) -> dict[str, Any]:
    """Gather all that one seat, or a spectator, may see."""
    view, events = game.view(seat), game.events(seat, since)
    options = () if seat is None else game.options(seat)
    return {
        "view": view,
        "stamp": stamp(view),
        "events": events,
        "log": [game.describe(event, lang) for event in events if not dr.is_routine(event)],
        "options": options,
        "reasons": [each.refusal and game.describe(each.refusal, lang) for each in options],
    }


def after(game: dr.Game, seat: int | None, message: dict[str, object]) -> dr.Game:
    """Carry out a client's message on a copy, so that the game changes only once it is saved."""
    if seat is None:
        raise Refused("Spectators only watch.", "Los espectadores solo miran.")
    retracts = message.keys() == {"stamp", "retract"} and message["retract"] is True
    if not retracts and message.keys() != {"stamp", "action"}:
        raise Refused(
            'Send "stamp", and either "action" or "retract": true.',
            'Envía "stamp", y además "action" o "retract": true.',
        )
    if message["stamp"] != stamp(game.view(seat)):
        raise Refused("The game has moved on.", "La partida ya ha avanzado.")
    game = game.copy()
    try:
        if retracts:
            game.retract(seat)
        elif (action := dr.from_data(message["action"], dr.Action)).player == seat:
            game.apply(action)
        else:
            raise Refused("That is not your seat.", "Ese no es tu asiento.")
    except dr.IllegalAction as error:
        raise Refused(*(game.describe(error.refusal, lang) for lang in ("en", "es"))) from None
    except dr.NothingToUndo:
        raise Refused("You have no sealed choice.", "No tienes ninguna elección secreta.") from None
    except dr.FormatError as error:
        raise Refused(f"That is no action: {error}", "Eso no es una acción.") from None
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
    # All games wait for each query. With a write-ahead log, no reader of the file holds one up.
    db = sqlite3.connect(database, timeout=0.05, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA journal_mode=WAL")
    db.execute("CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, seat0, seat1, save)")
    app = FastAPI()
    tables: WeakValueDictionary[str, Table] = WeakValueDictionary()

    def query(sql: str, *values: str) -> Any:
        try:
            return db.execute(sql, values).fetchone()
        except sqlite3.OperationalError as error:
            logging.error("%s: %s", database, error)
            raise Refused(
                "The database is not available. Try again.",
                "La base de datos no está disponible. Inténtalo de nuevo.",
            ) from None

    def join(name: str, hello: dict[str, Any]) -> tuple[Table, int | None, int]:
        """Give a client's game, its seat and how many events it has read."""
        if hello.keys() - {"since"} != {"token"}:
            raise Refused('First send "token" and "since".', 'Envía primero "token" y "since".')
        row = query("SELECT seat0, seat1, save FROM games WHERE id=?", name)
        token, since = hello["token"], hello.get("since", 0)
        if not row or (token is not None and digest(token) not in row[:2]):
            raise Refused("There is no such game or seat.", "No existe esa partida o ese asiento.")
        seat = None if token is None else row.index(digest(token))
        table = tables[name] = tables.get(name) or Table(dr.loads(row[2], dr.Game, catalog=CATALOG))
        if type(since) is not int or not 0 <= since <= len(table.game.events(seat)):
            raise Refused('"since" must count events read.', '"since" debe contar eventos leídos.')
        return table, seat, since

    @app.get("/glossary")
    async def glossary(lang: Language = "en") -> Any:
        return dr.to_data(dr.glossary(CATALOG, lang))

    @app.post("/games")
    async def start(lang: Language = "en") -> dict[str, object]:
        name, *tokens = (secrets.token_urlsafe() for _ in range(3))
        row = name, *map(digest, tokens), dr.dumps(dr.Game(CATALOG))
        try:
            query("INSERT INTO games VALUES (?, ?, ?, ?)", *row)
        except Refused as refused:
            raise HTTPException(503, refused.said[lang]) from None
        return {"id": name, "tokens": tokens}

    @app.websocket("/games/{name}")
    async def sit(socket: WebSocket, name: str, lang: Language = "en") -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                table, seat, since = join(name, await receive(socket))
            except Refused as refused:
                return await socket.close(1008, refused.said[lang])
            feeding = asyncio.create_task(feed(socket, table, seat, since, lang))
            try:
                while True:
                    message = await receive(socket)
                    try:
                        game = after(table.game, seat, message)
                        query("UPDATE games SET save=? WHERE id=?", dr.dumps(game), name)
                    except Refused as refused:
                        await socket.send_json({"error": refused.said[lang]})
                        continue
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
