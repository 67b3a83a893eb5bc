"""A game for two players who share a terminal."""

import argparse

import dotarules as dr


def show(game: dr.Game, view: dr.View, lang: str) -> None:
    """Draw the table from one player's view, which holds none of the other's secrets."""
    for hero in view.heroes:
        name = game.describe(hero.slot, lang)
        items = ", ".join(game.catalog.items[item].name_in(lang) for item in hero.items)
        print(f"  {name:<30} life {hero.life:>2}/{hero.max_life}  mana {hero.mana:>2}  {items}")
        for held in hero.statuses + hero.auras:
            print(f"      {game.describe(held, lang)}")
    for rune in view.hand or ():
        card = game.catalog.runes[rune]
        print(f"  [{card.name_in(lang)}] {dr.describe(card, lang)}")


def ask(game: dr.Game, player: int, lang: str) -> dr.Action:
    menu = {str(n): action for n, action in enumerate(game.legal_actions(player), 1)}
    menu["q"] = dr.Resign(player)
    for key, action in menu.items():
        print(f"{key:>4}. {game.describe(action, lang)}")
    while (key := input("> ").strip().lower()) not in menu:
        print(f"Type a number from 1 to {len(menu) - 1}, or q.")
    return menu[key]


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
        show(game, game.view(seated), options.lang)
        game.apply(ask(game, seated, options.lang))
    for event in game.events(seated, since=told[seated]):
        print(game.describe(event, options.lang))


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nThe game was left unfinished.")
