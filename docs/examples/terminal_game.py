"""A game for two players who share a terminal. Type a move, its number, or "resign"."""

import argparse

import dotarules as dr


def ask(game: dr.Game, player: int, lang: str) -> dr.Action:
    """Show one player's view, which holds none of the other's secrets, and read their move."""
    print(game.describe(game.view(player), lang))
    menu = {str(n): action for n, action in enumerate(game.legal_actions(player), 1)}
    for key, action in menu.items():
        print(f"{key:>4}. {game.notation(action, lang)}")
    while True:
        typed = input("> ").strip()
        try:
            return menu.get(typed) or game.parse(typed, player, lang)
        except (dr.IllegalAction, dr.UnclearMove) as error:
            print(error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="the same seed gives the same dice and draws")
    parser.add_argument("--lang", choices=["en", "es"], default="en", help="of the game's text")
    options = parser.parse_args()

    game = dr.Game(dr.load_catalog(["base"]), seed=options.seed)
    told = [0, 0]  # How many events each player has read.
    seated = 0
    while game.outcome is None:
        if seated not in game.to_act:
            seated = game.to_act[0]
            input("\n" * 50 + f"Hand over to Player {seated + 1}, then press Enter.")
        for event in game.events(seated, since=told[seated]):
            print(game.describe(event, options.lang))
            told[seated] += 1
        game.apply(ask(game, seated, options.lang))
    for event in game.events(seated, since=told[seated]):
        print(game.describe(event, options.lang))


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nThe game was left unfinished.")
