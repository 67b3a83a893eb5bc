"""Drawing the heroes in play, from one player's view alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.text import Text

import dotarules as dr
from dotarules import effects as fx

from .._words import Words
from .layout import flowed, padded, set_in
from .statuses import gist, is_bad

SEAT_COLOURS = ("cyan", "magenta")
_BAR_WIDTH = 6
_MOST_NAME_WIDTH = 24


class Detail(Enum):
    """How much of the board there is room for."""

    FULL = auto()
    #: Without the defeated, the items and the cooldowns.
    BRIEF = auto()
    #: With what a hero is forbidden, and only the number of its statuses.
    BARE = auto()


class Board:
    """What one seat, or a spectator, sees of a game at one moment."""

    def __init__(self, game: dr.Game, seat: int | None, words: Words, width: int = 80) -> None:
        self.game = game
        self.view = game.view(seat)
        self.words = words
        self.width = width
        names = [cell_len(self.name(hero.card)) for hero in self.view.heroes]
        self._name_width = min(max(names, default=0), _MOST_NAME_WIDTH)

    def name(self, card_id: str) -> str:
        """Name a card."""
        return self.words.name(self.game.catalog.cards[card_id])

    def rules(self, card_id: str) -> str:
        """Give a card's text."""
        catalog, rules = self.game.catalog, self.game.house_rules
        card = catalog.cards[card_id]
        return dr.describe(card, self.words.lang, catalog=catalog, house_rules=rules)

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

    def teams(
        self, seats: Sequence[str], detail: Detail = Detail.FULL, focus: dr.Slot | None = None
    ) -> RenderableType:
        """Draw both teams under their seats' names.

        Short of full detail, ``focus`` is a hero that is shopping: its allies are left out, and
        the items stay.
        """
        lines: list[RenderableType] = []
        for player in (1, 0) if self.view.heroes else ():
            lines.append(self._team_headings(seats[player], player))
            for hero in self.view.heroes[3 * player : 3 * player + 3]:
                aside = focus is not None and focus.player == player and focus != hero.slot
                if detail is Detail.FULL or self.view.outcome or (hero.alive and not aside):
                    lines.append(self._hero_lines(hero, detail, shopping=focus is not None))
        return Group(*lines)

    def candidates(self, heroes: Sequence[dr.Hero]) -> tuple[Text, list[Text]]:
        """Give the heading and the rows of a table of heroes that can be picked."""
        width = min(max(cell_len(self.words.name(hero)) for hero in heroes), _MOST_NAME_WIDTH)
        rows = [
            padded(Text(self.words.name(hero)), width)
            + f" {_numbers(str(hero.stats.life), hero.stats)}  {self.words.name(hero.ultimate)}"
            for hero in heroes
        ]
        return self._headings(Text(), width + 4) + Text(
            f"  {self.words.say('Ultimate')}", "dim"
        ), rows

    def hand(self) -> RenderableType:
        """Name the runes in the viewer's hand, if any."""
        runes = ", ".join(map(self.name, self.view.hand or ()))
        return Text(self.words.say("Your runes: {runes}", runes=runes), "dim") if runes else Group()

    def details(self, card: dr.Card) -> RenderableType:
        """Write all of a card's text and, for a hero in play, what it has and is under."""
        playing = [hero for hero in self.view.heroes if hero.card == card.id]
        lines: list[RenderableType] = []
        for hero in playing:
            seat = self._team_headings(self.words.player(hero.slot.player), hero.slot.player)
            lines += [seat, self._hero_lines(hero, Detail.FULL)]
            lines += [_entry(self.name(id_), self.rules(id_)) for id_ in hero.learned + hero.items]
            spent = [held for held in hero.passives if held.tally]
            for held in (*spent, *hero.statuses, *hero.auras):
                told = self.game.describe(held, self.words.lang)
                lines.append(set_in(Text(told, "yellow")))
        if not isinstance(card, dr.Hero):
            return _entry(self.words.name(card), self.rules(card.id))
        if not playing:
            attribute, stats = self.words.describe(card.attribute), self.words.describe(card.stats)
            lines.append(Text.assemble((self.words.name(card), "bold"), f": {attribute}. {stats}"))
        for ability in card.all_abilities:
            if not playing or not all(ability.id in hero.learned for hero in playing):
                name = self.words.name(ability)
                if ability is card.ultimate:
                    name = self.words.say("{name} (ultimate)", name=name)
                elif ability in card.spare:
                    name = self.words.say("{name} (spare)", name=name)
                if playing:
                    name = self.words.say("{name}, not learned", name=name)
                lines.append(_entry(name, self.rules(ability.id), "dim" if playing else ""))
        return Group(*lines)

    def _team_headings(self, seat: str, player: int) -> Text:
        label = Text(seat, f"bold {SEAT_COLOURS[player]}")
        return self._headings(label, self._label_width)

    @property
    def _label_width(self) -> int:
        return max(self._name_width + _BAR_WIDTH + 2, 19)  # Room for "Jugador 2 (greedy)".

    def _headings(self, first: Text, width: int) -> Text:
        say = self.words.say
        numbers = _columns(say("Life"), say("Mana"), say("Atk/Def"), say("Magic"))
        return Text.assemble(padded(first, width), (numbers, "dim"))

    def _hero_lines(
        self, hero: dr.HeroView, detail: Detail, *, shopping: bool = False
    ) -> RenderableType:
        name = (
            Text(" ") + padded(self.hero_name(hero.slot), self._label_width - _BAR_WIDTH - 2) + " "
        )
        if not hero.alive:
            return name + Text(self.words.say("defeated"), "dim red")
        row = name + _life_bar(hero) + _numbers(f"{hero.life}/{hero.max_life}", hero)
        if detail is Detail.BARE:
            notes = [Text(condition, "bold red") for condition in self._conditions(hero)]
            if count := len(hero.statuses) + len(hero.values):
                notes.append(Text(self.words.say("statuses: {n}", n=count), "yellow"))
        else:
            notes = list(self._notes(hero, detail))
        if detail is Detail.FULL or shopping:
            notes = [*(Text(self.name(item)) for item in hero.items), *notes]
        if detail is Detail.FULL:
            notes += self._cooldowns(hero)
        return flowed([row, *notes], self.width, " · ")

    def _notes(self, hero: dr.HeroView, detail: Detail) -> Iterator[Text]:
        say = self.words.say
        if hero.marked:
            yield Text(say("marked"), "bold")
        told = []
        for held in hero.statuses:
            told.append(note := gist(self.game, held, self.words, short=detail is Detail.BRIEF))
            if held.end:
                note = say("{status} (to r{round})", status=note, round=held.end.round)
            yield Text(note, "red" if is_bad(self.game, held, hero.slot) else "green")
        # An aura or a passive may forbid something too.
        for condition in self._conditions(hero):
            if condition not in told:
                yield Text(condition, "bold red")
        for counter in hero.values.items():
            yield Text(self.game.describe(counter, self.words.lang).removesuffix("."), "yellow")

    def _cooldowns(self, hero: dr.HeroView) -> Iterator[Text]:
        for ready in sorted(set(hero.cooldowns.values())):
            cards = ", ".join(self.name(c) for c, when in hero.cooldowns.items() if when == ready)
            yield Text(
                self.words.say("ready in r{round}: {cards}", round=ready, cards=cards), "dim"
            )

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


def _life_bar(hero: dr.HeroView) -> Text:
    share = hero.life / hero.max_life
    full = max(1, round(share * _BAR_WIDTH))
    colour = "green" if share > 0.5 else "yellow" if share > 0.25 else "red"
    return Text.assemble(("■" * full, colour), ("·" * (_BAR_WIDTH - full), "dim"))


def _entry(name: str, rules: str, style: str = "") -> RenderableType:
    line = Text.assemble((name, "bold"), f": {rules}", style=style)
    return set_in(line)
