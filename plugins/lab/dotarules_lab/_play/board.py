"""Drawing the heroes in play, from one player's view alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

import dotarules as dr
from dotarules import effects as fx

from .._words import Words

SEAT_COLOURS = ("cyan", "magenta")
_NAME_WIDTH = 16
_BAR_WIDTH = 6
_LABEL_WIDTH = _NAME_WIDTH + _BAR_WIDTH + 2


class Board:
    """What one seat, or a spectator, sees of a game at one moment."""

    def __init__(self, game: dr.Game, seat: int | None, words: Words) -> None:
        self.game = game
        self.view = game.view(seat)
        self.words = words

    def name(self, card_id: str) -> str:
        """Name a card."""
        return self.words.name(self.game.catalog.cards[card_id])

    def rules(self, card_id: str) -> str:
        """Give a card's text."""
        return self.words.describe(self.game.catalog.cards[card_id])

    def hero(self, slot: dr.Slot) -> dr.HeroView:
        """Find a hero, once the picks are revealed."""
        hero = self.view.hero(slot)
        assert hero is not None
        return hero

    def hero_name(self, slot: dr.Slot) -> Text:
        """Name a hero in its seat's colour."""
        return Text(self.name(self.hero(slot).card), SEAT_COLOURS[slot.player])

    def title(self) -> str:
        """Say where the game is."""
        view, words = self.view, self.words
        if view.phase in (dr.Phase.PICK, dr.Phase.OVER):
            return words.describe(view.phase)
        return words.say(
            "Round {round}: {phase} ({player} starts)",
            round=view.round,
            phase=words.describe(view.phase),
            player=words.player(view.starter),
        )

    def teams(self, seats: Sequence[str], *, brief: bool = False) -> RenderableType:
        """Draw both teams under their seats' names. If ``brief``, notes are cut to one line."""
        lines: list[RenderableType] = []
        for player in (1, 0) if self.view.heroes else ():
            lines.append(self._team_headings(seats[player], player))
            for hero in self.view.heroes:
                if hero.slot.player == player:
                    lines += self._hero_lines(hero, brief=brief)
        return Group(*lines)

    def alone(self, slot: dr.Slot) -> RenderableType:
        """Draw one hero."""
        headings = self._team_headings(self.words.player(slot.player), slot.player)
        return Group(headings, *self._hero_lines(self.hero(slot)))

    def candidates(self, heroes: Sequence[dr.Hero]) -> RenderableType:
        """Draw a numbered line for each hero that can be picked."""
        lines = [self._headings(Text(), self.words.say("Abilities"))]
        for number, hero in enumerate(heroes, 1):
            label = Text.assemble((f"{number:2} ", "bold yellow"), (self.words.name(hero), "bold"))
            abilities = ", ".join(map(self.words.name, (*hero.abilities, hero.ultimate)))
            numbers = _numbers(str(hero.stats.life), hero.stats)
            lines.append(_row(_fitted(label, _LABEL_WIDTH), Text(f"{numbers}  {abilities}")))
        return Group(*lines)

    def hand(self) -> RenderableType:
        """Name the runes in the viewer's hand, if any."""
        runes = ", ".join(map(self.name, self.view.hand or ()))
        return Text(self.words.say("Your runes: {runes}", runes=runes), "dim") if runes else Group()

    def details(self, card: dr.Card) -> RenderableType:
        """Write all of a card's text and, for a hero in play, what it has and is under."""
        playing = [hero for hero in self.view.heroes if hero.card == card.id]
        lines: list[RenderableType] = []
        for hero in playing:
            lines.append(self.alone(hero.slot))
            lines += [_entry(self.name(id_), self.rules(id_)) for id_ in hero.learned + hero.items]
            spent = [held for held in hero.passives if held.tally]
            for held in (*spent, *hero.statuses, *hero.auras):
                told = self.game.describe(held, self.words.lang)
                lines.append(Padding(Text(told, "yellow"), (0, 0, 0, 3), expand=False))
        if not isinstance(card, dr.Hero):
            return _entry(self.words.name(card), self.words.describe(card))
        if not playing:
            attribute, stats = self.words.describe(card.attribute), self.words.describe(card.stats)
            lines.append(Text.assemble((self.words.name(card), "bold"), f": {attribute}. {stats}"))
        for ability in (*card.abilities, card.ultimate):
            if not playing or not all(ability.id in hero.learned for hero in playing):
                name = self.words.name(ability)
                if ability is card.ultimate:
                    name = self.words.say("{name} (ultimate)", name=name)
                if playing:
                    name = self.words.say("{name}, not learned", name=name)
                lines.append(_entry(name, self.words.describe(ability), "dim" if playing else ""))
        return Group(*lines)

    def _team_headings(self, seat: str, player: int) -> Text:
        return self._headings(Text(seat, f"bold {SEAT_COLOURS[player]}"), self.words.say("Items"))

    def _headings(self, first: Text, last: str) -> Text:
        say = self.words.say
        numbers = _columns(say("Life"), say("Mana"), say("Atk/Def"), say("Magic"))
        return _row(_fitted(first, _LABEL_WIDTH), Text(f"{numbers}  {last}", "dim"))

    def _hero_lines(self, hero: dr.HeroView, *, brief: bool = False) -> Iterator[RenderableType]:
        name = Text(" ") + _fitted(self.hero_name(hero.slot), _NAME_WIDTH) + " "
        if not hero.alive:
            yield _row(name, Text(self.words.say("defeated"), "dim red"))
            return
        numbers = _numbers(f"{hero.life}/{hero.max_life}", hero)
        items = ", ".join(map(self.name, hero.items))
        yield _row(name, _life_bar(hero), Text(f"{numbers}  {items}"))
        if notes := list(self._notes(hero)):
            line = Text("; ").join(notes)
            yield _row(Text("   "), line) if brief else Padding(line, (0, 0, 0, 3), expand=False)

    def _notes(self, hero: dr.HeroView) -> Iterator[Text]:
        say = self.words.say
        if hero.marked:
            yield Text(say("marked"), "bold")
        for condition in self._conditions(hero):
            yield Text(condition, "bold red")
        # One note for each card, with the end of its longest status.
        ends = sorted(hero.statuses, key=lambda held: held.end.round if held.end else float("inf"))
        for source, held in {held.source: held for held in ends}.items():
            note = self.name(source)
            if held.end:
                note = say("{card} to r{round}", card=note, round=held.end.round)
            yield Text(note, "green" if held.player == hero.slot.player else "red")
        for counter in hero.values.items():
            yield Text(self.game.describe(counter, self.words.lang).removesuffix("."), "yellow")
        for ready in sorted(set(hero.cooldowns.values())):
            cards = ", ".join(self.name(c) for c, when in hero.cooldowns.items() if when == ready)
            yield Text(say("ready in r{round}: {cards}", round=ready, cards=cards), "dim")

    def _conditions(self, hero: dr.HeroView) -> list[str]:
        """Name what a hero is forbidden, with one word for all that a stun forbids."""
        stun = fx.Stun().blocks()
        stunned = set(stun) <= set(hero.blocks)
        others = [block for block in hero.blocks if not (stunned and block in stun)]
        labels = [dr.describe(block, self.words.lang) for block in others]
        return [self.words.say("stunned"), *labels] if stunned else labels


def _numbers(life: str, hero: dr.HeroView | dr.Stats) -> str:
    physical, magic = f"{hero.attack}/{hero.defense}", f"{hero.magic_attack}/{hero.magic_defense}"
    return _columns(life, str(hero.mana), physical, magic)


def _columns(life: str, mana: str, physical: str, magic: str) -> str:
    return f" {life:>5} {mana:>4} {physical:>7} {magic:>5}"


def _row(*cells: Text) -> Text:
    return Text.assemble(*cells, no_wrap=True, overflow="ellipsis")


def _fitted(text: Text, width: int) -> Text:
    text.truncate(width, overflow="ellipsis")
    return text + " " * (width - cell_len(text.plain))


def _life_bar(hero: dr.HeroView) -> Text:
    share = hero.life / hero.max_life
    full = max(1, round(share * _BAR_WIDTH))
    colour = "green" if share > 0.5 else "yellow" if share > 0.25 else "red"
    return Text.assemble(("■" * full, colour), ("·" * (_BAR_WIDTH - full), "dim"))


def _entry(name: str, rules: str, style: str = "") -> RenderableType:
    line = Text.assemble((name, "bold"), f": {rules}", style=style)
    return Padding(line, (0, 0, 0, 3), expand=False)
