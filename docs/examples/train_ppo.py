"""Train MaskablePPO against a built-in bot, then measure it on games that it has not seen.

It needs the lab's rl extra and sb3-contrib, which brings PyTorch.
"""

import argparse
from pathlib import Path

import gymnasium
from dotarules_lab import BOTS, Rate, simulate
from dotarules_lab.env import env

import dotarules as dr


class AgainstBot(gymnasium.Env):
    """One seat of the environment, with a bot in the other: Stable Baselines trains one agent."""

    def __init__(self, catalog, opponent):
        self.table = env(catalog)
        self.opponent = BOTS[opponent]
        self.numbers = {x: n for seat in (0, 1) for n, x in enumerate(self.table.actions(seat))}
        self.observation_space = self.table.observation_space("player_0")["observation"]
        self.action_space = self.table.action_space("player_0")

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        self.agent = self.table.possible_agents[self.np_random.integers(2)]
        self.bot = self.opponent(self.table.game.catalog, int(self.np_random.integers(2**32)))
        return self.next_decision(), {}

    def step(self, action):
        self.table.step(action)
        features = self.next_decision()
        reward, over = self.table.rewards[self.agent], self.table.terminations[self.agent]
        return features, reward, over, False, {}

    def action_masks(self):
        return self.mask

    def next_decision(self):
        table, game = self.table, self.table.game
        while game.to_act and table.agent_selection != self.agent:
            seat = table.possible_agents.index(table.agent_selection)
            table.step(self.numbers[self.bot.choose(game.view(seat))])
        seen = table.observe(self.agent)
        self.mask = seen["action_mask"]
        return seen["observation"]


class Learner:
    """A trained policy as a bot, which sees only its view."""

    def __init__(self, model, table):
        self.model, self.table = model, table

    def choose(self, view):
        seen = self.table.encode(view)
        number, _ = self.model.predict(seen["observation"], action_masks=seen["action_mask"])
        return self.table.actions(view.player)[number]


def model_file(name):
    """Name the file as Stable Baselines will, which would replace an earlier model."""
    path = Path(name if Path(name).suffix else f"{name}.zip")
    if path.exists():
        raise argparse.ArgumentTypeError(f"{path} already exists: choose another name")
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000, help="decisions to train on")
    parser.add_argument("--games", type=int, default=400, help="games to measure on")
    parser.add_argument("--against", choices=list(BOTS), default="random")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", type=model_file, metavar="FILE", help="a new file for the model")
    options = parser.parse_args()

    # Imported late, so that the classes above can be used without PyTorch.
    import torch
    from sb3_contrib import MaskablePPO

    torch.set_num_threads(1)
    catalog = dr.load_catalog(["base"])
    seat = AgainstBot(catalog, options.against)
    model = MaskablePPO(
        "MlpPolicy", seat, batch_size=256, n_epochs=4, learning_rate=1e-3, seed=options.seed
    )

    def measure(when):
        bots = [lambda catalog, seed: Learner(model, seat.table), options.against]
        results = simulate(catalog, bots, games=options.games, seed=options.seed, jobs=1)
        rate = Rate(results.wins[0], sum(results.wins))
        print(f"{when}, it wins {rate} against {options.against}. Draws: {results.draws}.")

    measure("Untrained")
    model.learn(options.steps)
    if options.save:
        model.save(options.save)
    measure(f"After {model.num_timesteps:,} decisions")


if __name__ == "__main__":
    main()
