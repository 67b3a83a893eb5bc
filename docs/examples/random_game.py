"""Play a whole game at random and tell it round by round."""

import argparse
import random
from collections.abc import Iterable

import dotarules as dr

# Each of these opens a line. Any other event follows from the last one, and is set in below it.
DEEDS = (
    dr.HeroRevealed,
    dr.AbilityLearned,
    dr.ItemEquipped,
    dr.RunePlayed,
    dr.ItemUsed,
    dr.AbilityCast,
    dr.Attacked,
)


def tell(game: dr.Game, events: Iterable[dr.Event], lang: str) -> None:
    heading, indent = "", 4
    for event in events:
        sentence = game.describe(event, lang)
        if isinstance(event, dr.RoundStarted | dr.GameEnded):
            print(f"\n{sentence}")
        elif isinstance(event, dr.PhaseStarted):
            heading, indent = f"  {sentence}\n", 4  # Printed only if something happens in it.
        elif isinstance(event, DEEDS):
            print(f"{heading}    {sentence}")
            heading, indent = "", 6
        elif not dr.is_routine(event):
            print(f"{heading}{' ' * indent}{sentence}")
            heading = ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="the same seed gives the same game")
    parser.add_argument("--lang", choices=["en", "es"], default="en")
    options = parser.parse_args()

    game = dr.Game(dr.load_catalog(["base"]), seed=options.seed)
    chooser = random.Random(game.seed)
    while game.outcome is None:
        game.apply(chooser.choice(game.legal_actions(game.to_act[0])))
    tell(game, game.events(None), options.lang)


if __name__ == "__main__":
    main()
