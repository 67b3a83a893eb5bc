"""The game as a PettingZoo environment. It needs the lab's ``rl`` extra."""

try:
    from ._environment import GameEnv, env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "the environment needs PettingZoo: install dotarules-lab with its rl extra", name=error.name
    ) from error

__all__ = ["GameEnv", "env"]
