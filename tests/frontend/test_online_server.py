"""The online server of docs/examples/, run on loopback with real WebSocket clients."""

import contextlib
import http.client
import json
import random
import socket
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytest.importorskip("fastapi")
pytest.importorskip("uvicorn")
websockets = pytest.importorskip("websockets")
connect = pytest.importorskip("websockets.sync.client").connect

PROGRAM = Path(__file__).parents[2] / "docs" / "examples" / "online_server.py"
PATIENCE = 60


class Server:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.folder, self.process = folder, None

    def start(self):
        with (self.folder / "log").open("a") as log:
            command = [sys.executable, PROGRAM, "--port", str(self.port)]
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log)
        while "Uvicorn running" not in self.log().rpartition("killed")[2]:
            assert self.process.poll() is None, self.log()
            time.sleep(0.05)

    def kill(self):
        self.process.kill()
        self.process.wait()
        with (self.folder / "log").open("a") as log:
            log.write("killed")

    def log(self):
        return (self.folder / "log").read_text()

    def ask(self, method, path):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path)
            return json.load(connection.getresponse())


class Client:
    """Knows nothing but what the server has sent it."""

    def __init__(self, server, game, token, lang="en"):
        self.game, self.token = game, token
        self.address = f"ws://127.0.0.1:{server.port}/games/{game}?lang={lang}"
        self.events, self.screens, self.socket = [], [], None

    def join(self):
        self.leave()
        self.socket = connect(self.address, proxy=None, max_size=None, max_queue=None).__enter__()
        self.send({"token": self.token, "since": len(self.events)})
        return self.read()

    def leave(self):
        if self.socket:
            self.socket.close()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def answer(self, **message):
        self.send({"stamp": self.screens[-1]["stamp"], **message})

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        if "view" in message:
            self.screens.append(message)
            self.events += message["events"]
        return message

    def catch_up(self, events):
        while len(self.events) < events:
            self.read()

    @property
    def view(self):
        return self.screens[-1]["view"]

    @property
    def actions(self):
        return [action for option in self.screens[-1]["options"] for action in option["actions"]]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    server.start()
    yield server
    server.kill()
    assert "Traceback" not in server.log()


@pytest.fixture
def clients(server):
    """Give the two players of a new game, and a spectator."""
    game = server.ask("POST", "/games")
    clients = [Client(server, game["id"], token) for token in (*game["tokens"], None)]
    for client in clients:
        client.join()
    yield clients
    for client in clients:
        client.leave()


@pytest.fixture
def tab(server, clients):
    """Open the first player's seat a second time, in Spanish."""
    tab = Client(server, clients[0].game, clients[0].token, "es")
    tab.join()
    yield tab
    tab.leave()


def play(clients, chooser, until):
    while not until(clients[2].view):
        mover = clients[clients[2].view["to_act"][0]]
        mover.answer(action=chooser.choice(mover.actions))
        assert "error" not in mover.read()
        for client in clients:
            client.catch_up(len(mover.events))


@pytest.mark.slow
def test_a_whole_game_survives_the_servers_death_and_keeps_its_secrets(server, clients):
    chooser = random.Random(1)
    play(clients, chooser, lambda view: (view["round"], view["phase"]) == (2, "equip"))
    clients[0].answer(action=clients[0].actions[0])
    assert len(clients[0].read()["view"]["sealed"]) == 1
    views = [client.view for client in clients]

    server.kill()
    server.start()
    rejoined = [client.join() for client in clients]
    assert [(screen["view"], screen["events"]) for screen in rejoined] == [(x, []) for x in views]
    play(clients, chooser, lambda view: view["outcome"])

    for seat, client in zip((0, 1, None), clients, strict=True):
        assert client.events[-1]["type"] == "game_ended"
        assert len(client.events) == len(clients[2].events)
        drawn = [event for event in client.events if event["type"] == "rune_drawn"]
        assert {x["player"] for x in drawn if x["rune"]} == {seat} - {None}
        # Until it is played, a rune is named to nobody but the player who drew it.
        known = set()
        for screen in client.screens:
            known |= {event["rune"] for event in screen["events"] if "rune" in event}
            offered = {x["card"] for x in screen["options"] if screen["view"]["phase"] == "rune"}
            assert {*(screen["view"]["hand"] or ()), *offered} <= known | {None}
            assert screen["view"]["player"] == seat


def test_a_bad_message_is_refused_in_the_clients_language(clients, tab):
    first, second, spectator = clients
    for message, english, spanish in [
        ({"action": second.actions[0]}, "not your seat", "tu asiento"),
        ({"action": {"type": "resign", "player": 1}}, "not your seat", "tu asiento"),
        ({"action": {"type": "correction"}}, "no action 'correction'", "no es una acción"),
        ({"action": {"type": "pass", "player": 0}}, "cannot pass", "no puede pasar"),
        ({"retract": True}, "no sealed choice", "ninguna elección"),
        ({"action": first.actions[0], "stamp": None}, "moved on", "avanzado"),
        ({}, "Send", "Envía"),
    ]:
        for client, error in ((first, english), (tab, spanish)):
            client.answer(**message)
            assert error in client.read()["error"]
    spectator.answer(action=first.actions[0])
    assert spectator.read() == {"error": "Spectators only watch."}


def test_only_a_well_formed_message_retracts_and_the_opponent_hears_nothing(clients):
    first, second, _ = clients
    before = first.view
    first.answer(action=first.actions[0])
    assert first.read()["view"]["sealed"]
    malformed = [{"retract": value} for value in ("false", "true", 1, [0], False, None)]
    for message in [*malformed, {"retract": True, "action": first.actions[0]}]:
        first.answer(**message)
        assert "Send" in first.read()["error"]
    for text in ('{"retract": true}', "[]", "{", b"{}"):
        first.socket.send(text)
        assert "Send" in first.read()["error"]
    first.answer(retract=True)
    assert first.read()["view"] == before
    # The opponent's next message answers its own: it was sent nothing about those.
    second.answer(retract=True)
    assert "error" in second.read()


def test_a_second_tabs_move_is_stale_at_every_decision(clients, tab):
    first, second, spectator = clients
    chooser, passing = random.Random(1), {"type": "pass", "player": 0}
    while spectator.view["round"] < 3:
        play(clients, chooser, lambda view: 0 in view["to_act"])
        while tab.view != first.view:
            tab.read()
        action = passing if passing in first.actions else first.actions[0]
        stale = {"stamp": tab.screens[-1]["stamp"], "action": action}
        first.answer(action=action)
        assert "error" not in first.read()
        tab.send(stale)
        assert (tab.read()["view"], tab.read()) == (
            first.view,
            {"error": "La partida ya ha avanzado."},
        )
        for client in (second, spectator):
            client.catch_up(len(first.events))


def test_an_opponents_sealed_choices_make_no_move_stale(clients):
    first, second, _ = clients
    while second.actions:
        second.answer(action=second.actions[0])
        second.read()
    first.answer(action=first.actions[0])
    assert [len(first.read()["view"]["sealed"]) for _ in range(2)] == [0, 1]


def test_a_reader_of_the_database_stops_no_move_and_a_writer_loses_none(server, clients):
    first = clients[0]
    path = server.folder / "games.sqlite"
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript("BEGIN; SELECT * FROM games")
        first.answer(action=first.actions[0])
        assert len(first.read()["view"]["sealed"]) == 1
        other.execute("COMMIT")
        other.execute("BEGIN IMMEDIATE")
        first.answer(action=first.actions[0])
        assert "Try again" in first.read()["error"]
        assert "Inténtalo" in server.ask("POST", "/games?lang=es")["detail"]
    first.answer(action=first.actions[0])
    assert len(first.read()["view"]["sealed"]) == 2


def test_a_wrong_greeting_gets_no_seat(server, clients):
    game, other = clients[0].game, server.ask("POST", "/games")
    for name, hello, reason in [
        (game, {"token": other["tokens"][0]}, "No existe"),
        (game, {"token": ""}, "No existe"),
        (game, {"token": [1]}, "No existe"),
        ("none", {"token": None}, "No existe"),
        (game, {"tokn": clients[0].token}, "Envía primero"),
        (game, {"token": None, "since": "0"}, "debe contar"),
        (game, {"token": None, "since": 999}, "debe contar"),
    ]:
        with connect(Client(server, name, None, "es").address, proxy=None) as stranger:
            stranger.send(json.dumps(hello))
            with pytest.raises(websockets.ConnectionClosed, match=reason):
                stranger.recv(PATIENCE)
    assert server.ask("GET", "/glossary?lang=es")["labels"]["stat"]["life"] == "Vida"
