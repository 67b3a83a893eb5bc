"""A server and two clients. The clients do not use dotarules: they see nothing but JSON."""

import json
import random

import dotarules as dr


class Server:
    """``player`` stands for the connection: never take it from what a client sends."""

    def __init__(self, game: dr.Game) -> None:
        self.game = game

    def poll(self, player: int, since: int) -> str:
        events = self.game.events(player, since)
        log = [{"event": event, "text": self.game.describe(event)} for event in events]
        return dr.dumps({"view": self.game.view(player), "log": log})

    def act(self, player: int, text: str) -> str:
        try:
            action = dr.loads(text, dr.Action)
        except dr.FormatError as error:
            return dr.dumps({"error": str(error)})
        # Check this first: even the refusal of the opponent's action could give a secret away.
        if action.player != player:
            return dr.dumps({"error": "That action is the other player's."})
        if refusal := self.game.check(action):
            return dr.dumps({"error": self.game.describe(refusal), "refusal": refusal})
        self.game.apply(action)
        return dr.dumps({"error": None})


class Client:
    """Plays at random, by sending back one of the actions that it was sent."""

    def __init__(self, seed: int) -> None:
        self.chooser = random.Random(seed)
        self.log: list[str] = []
        self.over = False

    def answer(self, text: str) -> str | None:
        update = json.loads(text)
        self.log += [entry["text"] for entry in update["log"]]
        self.over = update["view"]["outcome"] is not None
        actions = update["view"]["legal_actions"]
        return json.dumps(self.chooser.choice(actions)) if actions else None


def main() -> None:
    server = Server(dr.Game(dr.load_catalog(["base"])))
    clients = [Client(seed=0), Client(seed=1)]
    while not all(client.over for client in clients):
        for player, client in enumerate(clients):
            if action := client.answer(server.poll(player, since=len(client.log))):
                server.act(player, action)
    for player, client in enumerate(clients):
        print(f"Client {player} read {len(client.log)} events. The last: {client.log[-1]}")


if __name__ == "__main__":
    main()
