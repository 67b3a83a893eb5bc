"""The online server of docs/examples/, run on loopback with real WebSocket clients."""

import contextlib
import http.client
import json
import random
import socket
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

    def __init__(self, server, game, token):
        self.address, self.token = f"ws://127.0.0.1:{server.port}/games/{game}", token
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


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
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


def play(clients, chooser, until):
    while not until(clients[2].view):
        mover = clients[clients[2].view["to_act"][0]]
        mover.send({"action": chooser.choice(mover.actions)})
        assert "error" not in mover.read()
        for client in clients:
            client.catch_up(len(mover.events))


def test_a_whole_game_survives_the_servers_death_and_keeps_its_secrets(server, clients):
    chooser = random.Random(1)
    play(clients, chooser, lambda view: (view["round"], view["phase"]) == (2, "equip"))
    clients[0].send({"action": clients[0].actions[0]})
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


def test_a_client_acts_only_for_its_own_seat(clients):
    first, second, spectator = clients
    for message, error in [
        ({"action": second.actions[0]}, "that is not your seat"),
        ({"action": {"type": "resign", "player": 1}}, "that is not your seat"),
        ({"action": {"type": "correction", "life": 1}}, "there is no action 'correction'"),
        ({"action": {"type": "pass", "player": 0}}, "cannot pass"),
        ({"retract": True}, "no sealed choice"),
        (["not", "an", "object"], "expected an object"),
    ]:
        first.send(message)
        assert error in first.read()["error"]
    spectator.send({"action": first.actions[0]})
    assert spectator.read() == {"error": "spectators only watch"}

    before = first.view
    first.send({"action": first.actions[0]})
    assert first.read()["view"]["sealed"]
    first.send({"retract": True})
    assert first.read()["view"] == before
    # The opponent's next message answers its own: it was sent nothing about those two.
    second.send({"retract": True})
    assert "error" in second.read()


def test_a_wrong_token_or_game_gets_no_seat(server, clients):
    game = clients[0].address.rpartition("/")[2]
    other = server.ask("POST", "/games")
    for name, token in [(game, other["tokens"][0]), (game, ""), (game, [1]), ("none", None)]:
        stranger = Client(server, name, token)
        with pytest.raises(websockets.ConnectionClosed, match="no such game or seat"):
            stranger.join()
        stranger.leave()
    assert server.ask("GET", "/glossary?lang=es")["labels"]["stat"]["life"] == "Vida"


def test_it_is_under_150_lines():
    assert len(PROGRAM.read_text(encoding="utf-8").splitlines()) < 150
