"""Two agents who take turns at one game."""

from __future__ import annotations

import operator
from typing import Any, Final, SupportsIndex

import numpy as np
from dotarules_bots._draws import Draws
from gymnasium import spaces
from pettingzoo import AECEnv

import dotarules as dr

from .._simulation import STANDARD_RULES
from ._actions import every_action
from ._features import Features

_AGENTS: Final = ("player_0", "player_1")


def env(
    catalog: dr.Catalog | None = None,
    house_rules: dr.HouseRules = STANDARD_RULES,
    *,
    render_mode: str | None = None,
) -> GameEnv:
    """Make an environment in which two agents pick their teams and play a game.

    Args:
        catalog: The cards, which decide the sizes of the spaces. By default the base pack alone,
            so that installing a pack does not change them.
        house_rules: Other readings of the rules.
        render_mode: ``"ansi"`` makes ``render()`` give the news as text, and ``"human"`` prints it
            after each step.
    """
    return GameEnv(
        dr.load_catalog(["base"]) if catalog is None else catalog, house_rules, render_mode
    )


class GameEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """A PettingZoo ``AECEnv`` with the agents ``player_0`` and ``player_1``. See :func:`env`."""

    def __init__(
        self, _catalog: dr.Catalog, _house_rules: dr.HouseRules, _render_mode: str | None
    ) -> None:
        super().__init__()
        dr.Game(_catalog, house_rules=_house_rules)  # Refuse now what every reset would.
        modes = ["ansi", "human"]
        if _render_mode is not None and _render_mode not in modes:
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {_render_mode!r}")
        self.metadata = {"name": "dotarules_v0", "render_modes": modes, "is_parallelizable": False}
        self.render_mode = _render_mode
        self.possible_agents = list(_AGENTS)
        self._catalog, self._house_rules = _catalog, _house_rules
        self._features = Features(_catalog)
        self._actions = [tuple(every_action(_catalog, player)) for player in (0, 1)]
        self._numbers = {x: n for actions in self._actions for n, x in enumerate(actions)}
        count = len(self._actions[0])
        self.action_spaces = {agent: spaces.Discrete(count) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (self._features.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in _AGENTS
        }
        self._draws: Draws | None = None
        self._game: dr.Game | None = None
        self._rendered = 0

    @property
    def game(self) -> dr.Game:
        """The game being played, with all its secrets. Read it, but move only through ``step``."""
        if self._game is None:
            raise RuntimeError("there is no game yet: call reset() first")
        return self._game

    def actions(self, player: int) -> tuple[dr.Action, ...]:
        """Give the action that each number of the action space stands for, for player 0 or 1."""
        if player not in (0, 1):
            raise ValueError(f"player must be 0 or 1, not {player!r}")
        return self._actions[player]

    def encode(self, view: dr.View) -> dict[str, Any]:
        """Give the observation for a player's view of any game with this catalog."""
        if not isinstance(view, dr.View):
            raise TypeError(f"view must be a View, not {type(view).__name__}")
        if view.player is None:
            raise ValueError("view must be a player's, not a spectator's")
        mask = np.zeros(len(self._actions[0]), np.int8)
        try:
            features = self._features.of(view, view.player)
            mask[[self._numbers[action] for action in view.legal_actions]] = 1
        except KeyError as error:
            raise ValueError(f"view is of a game with other cards: {error}") from None
        return {"observation": features, "action_mask": mask}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[_AGENTS[_seat(agent)]]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[_AGENTS[_seat(agent)]]

    def observe(self, agent: str) -> dict[str, Any]:
        return self.encode(self.game.view(_seat(agent)))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. A seed decides this game and those of the later resets that have none."""
        if seed is not None:
            self._draws = Draws("env", _whole("seed", seed))
        seed = self._draws.seed() if self._draws else None
        self._game = dr.Game(self._catalog, seed=seed, house_rules=self._house_rules)
        self._rendered = 0
        self.agents = list(_AGENTS)
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self.agent_selection = _AGENTS[self._game.to_act[0]]

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action, by its number.

        Raises:
            IllegalAction: The mask forbids it. Nothing changes.
        """
        game = self.game
        if not self.agents:
            raise RuntimeError("the game is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            # The game cannot go on with one player.
            self.truncations.update({x: True for x in self.agents if not self.terminations[x]})
            self._was_dead_step(action)
            return
        actions, number = self._actions[_seat(self.agent_selection)], _whole("action", action)
        if not 0 <= number < len(actions):
            raise ValueError(f"action must be from 0 to {len(actions) - 1}, not {number}")
        game.apply(actions[number])
        if game.to_act:
            self.agent_selection = _AGENTS[game.to_act[0]]
        else:
            self._settle(game.outcome)
        if self.render_mode == "human":
            self.render()

    def _settle(self, outcome: dr.Outcome | None) -> None:
        self.terminations = dict.fromkeys(_AGENTS, True)
        if outcome and outcome.winner is not None:
            self.rewards = {
                agent: 1.0 if _seat(agent) == outcome.winner else -1.0 for agent in _AGENTS
            }
            self._accumulate_rewards()

    def render(self) -> str | None:
        """Tell what a spectator has seen happen since the last call."""
        if self.render_mode is None:
            return None
        events = self.game.events(None, self._rendered)
        self._rendered += len(events)
        news = "".join(f"{self.game.describe(x)}\n" for x in events if not dr.is_routine(x))
        if self.render_mode == "ansi":
            return news
        print(news, end="")
        return None

    def close(self) -> None:
        pass  # PettingZoo asks for this beside render.


def _seat(agent: str) -> int:
    if agent not in _AGENTS:
        raise ValueError(f"there is no agent {agent!r}: the agents are {' and '.join(_AGENTS)}")
    return _AGENTS.index(agent)


def _whole(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    return operator.index(value)
