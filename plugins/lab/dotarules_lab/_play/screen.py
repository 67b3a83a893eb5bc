"""The conversation with the players."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from rich.console import Console, Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

import dotarules as dr

from .._commands import BadInput
from .._terminal import command_line, one_line, reason
from .._words import Words
from . import keyboard
from .board import SEAT_COLOURS, Board, Detail
from .digest import digest
from .journal import bulleted, journal
from .match import HOT_SEAT, Match
from .menus import Menu, Option
from .opponent import ask_opponent
from .questions import menu_for
from .saves import Save

_SECRET_PHASES = (dr.Phase.PICK, dr.Phase.LEARN, dr.Phase.EQUIP, dr.Phase.RUNE)
_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_MOST_CARDS_SHOWN = 6


class _Moved(Exception):
    """A command has changed the game, so the question on the screen is out of date."""


class Screen:
    """Shows a match, and asks its people for their actions."""

    def __init__(
        self,
        match: Match,
        words: Words,
        console: Console,
        load: Callable[[Path], tuple[dr.Game, Save]],
    ) -> None:
        self.match = match
        self._words = words
        self._console = console
        self._load = load
        self._live = console.is_terminal and bool(sys.stdin) and sys.stdin.isatty()
        #: The seat whose secrets may be on the screen.
        self._viewer: int | None = None
        #: The seat to ask when both may act.
        self._seat = 0
        self._notice = ""
        #: The first option whose text there has not yet been room for, if there is one.
        self._unread: int | None = None

    def play(self) -> None:
        """Play to the end. Raises ``EOFError`` if the players leave sooner."""
        self._notice = self._words.say("Type a number to choose, or ? for the other commands.")
        while True:
            # Before the bot thinks as well as after, since that can take a while.
            self._autosave()
            with self._console.status(Text(self._words.say("Thinking..."))):
                moved = self.match.run_on()
            if moved:
                self._autosave()
            try:
                if self.match.game.outcome:
                    return self._finish(self.match.game.outcome)
                self._turn()
            except _Moved:
                continue

    def rescue(self) -> str:
        """Save the game if it would be lost, and say how to go on with it or review it."""
        match = self.match
        if match.game.outcome and not match.unsaved:
            return ""
        if not (save := match.keep() if match.unsaved else match.file):
            return ""
        path = str(save.path)
        command = ["dotarules", "play", "--load", path, "--against", match.against]
        advice = self._words.say("Saved as {file}. To go on:", file=path)
        if match.game.outcome:
            command = ["dotarules", "review", path]
            advice = self._words.say("Saved as {file}. To review it:", file=path)
        if self._words.lang != "en":
            command += ["--lang", self._words.lang]
        return f"{advice}\n  {command_line(command)}"

    def _autosave(self) -> None:
        """Save the players' moves, and tell them whenever that goes to a new file or fails."""
        match, say = self.match, self._words.say
        if not match.unsaved:
            return
        known = match.autosave and match.autosave.path
        try:
            if (path := match.keep().path) == known:
                return
            news = say("Every move is saved in {file}.", file=path)
        except OSError as error:
            news = say("The game cannot be saved: {cause}.", cause=reason(error, self._words))
        if (line := one_line(news)) not in self._notice:
            self._notice = f"{self._notice} {line}".lstrip()

    def _turn(self) -> None:
        match, waiting = self.match, self.match.waiting
        seat = self._seat = self._seat if self._seat in waiting else waiting[0]
        secret = match.against != HOT_SEAT or match.game.phase in _SECRET_PHASES
        self._hand_over(seat if secret else None)
        board = self._board(seat)
        trail = [menu_for(board)]
        news = match.news(*([seat] if secret else match.people))
        self._show(board, trail[-1], news)
        while True:
            answer = self._answer(board, trail[-1], can_go_back=len(trail) > 1)
            if isinstance(answer, list):
                try:
                    return self._take(answer)
                except dr.PackError as error:
                    if match.game.view(seat) != board.view:  # An earlier action was taken.
                        self._notice = one_line(str(error))
                        return None
                    self._warn(str(error))
                    continue
            if answer is None and self._unread is not None:
                self._show(board, trail[-1], [], self._unread)
                continue
            trail = trail + [answer] if answer else trail[:-1] or trail
            self._show(board, trail[-1], [])

    def _take(self, actions: list[dr.Action]) -> None:
        """Take actions in order, for as long as the step goes on and each is still legal."""
        game = self.match.game
        step = game.round, game.phase
        for action in actions:
            if (game.round, game.phase) != step or action.player not in game.to_act:
                return
            if refusal := game.check(action):
                self._notice = game.describe(refusal, self._words.lang)
                return
            self.match.apply(action)

    def _board(self, seat: int | None) -> Board:
        return Board(self.match.game, seat, self._words, self._console.width)

    def _hand_over(self, viewer: int | None) -> None:
        """In a hot-seat game, wipe one seat's secrets before anybody else looks."""
        if self.match.against == HOT_SEAT and viewer != self._viewer:
            if self._viewer is not None and self._console.is_terminal:
                self._console.file.write(_ERASE_SCREEN_AND_SCROLLBACK)
            self._viewer = None
            if viewer is not None:
                names = {"player": self._words.player(viewer)}
                names["other"] = self._words.player(1 - viewer)
                self._tell_news(self.match.news(*self.match.people))
                self._pause(self._words.say("{other}, look away. {player}, press Enter.", **names))
        self._viewer = viewer

    def _finish(self, outcome: dr.Outcome) -> None:
        game = self.match.game
        board = self._board(None)
        title = Rule(Text(board.title()), style="dim")
        verdict = Text(game.describe(outcome, self._words.lang), "bold yellow")
        frame = Group(title, board.teams(self._seats(), Detail.BARE), verdict)
        self._tell_news(self.match.news(*self.match.people), self._height(frame))
        self._console.print(frame)
        if self._live:
            self._pause(self._words.say("Press Enter to leave, or type undo."))

    def _seats(self) -> list[str]:
        names = [self._words.player(0), self._words.player(1)]
        if self.match.against == HOT_SEAT:
            return names
        you = self._words.say("you")
        return [f"{names[0]} ({you})", f"{names[1]} ({self.match.against})"]

    def _news(self, events: list[dr.Event]) -> list[RenderableType]:
        notice, self._notice = self._notice, ""
        reader = None if self.match.against == HOT_SEAT else self.match.people[0]
        lines = [bulleted([line]) for line in digest(self.match.game, events, self._words, reader)]
        return [Text(notice, "yellow"), *lines] if notice else lines

    def _tell_news(self, events: list[dr.Event], then: int = 0) -> int:
        """Tell the news, which ``then`` lines will follow, and give its height on the screen.

        It waits for Enter only where a line would otherwise scroll away unread.
        """
        news = self._news(events)
        heights, room, shown = list(map(self._height, news)), self._console.height - 1, 0
        for line, height in zip(news, heights, strict=True):
            if self._live and shown and shown + height > room:
                self._pause(self._words.say("Press Enter."))
                shown = 0
            self._console.print(line)
            shown += height
        if self._live and shown and shown + then > room:
            self._pause(self._words.say("Press Enter."))
            return 0
        return shown

    def _show(
        self, board: Board, menu: Menu, events: list[dr.Event], more: int | None = None
    ) -> None:
        """Draw a question so that it, and what led to it, can be read without scrolling.

        Every option is always named. Their texts are given as room allows: from the first, or
        from the position ``more`` if the player has asked for more of them.
        """
        title, width = Rule(Text(board.title()), style="dim"), self._console.width
        private = self._viewer is not None and board.view.phase is not dr.Phase.RUNE
        full, brief, bare = (
            Group(title, board.teams(self._seats(), detail, menu.focus)) for detail in Detail
        )
        full = Group(full, board.hand()) if private else full
        least = self._height(Group(bare, menu.draw(width, ())))
        room = self._console.height - 1 - self._tell_news(events, least)

        count = 0 if menu.layout else len(menu.options)
        first = more or 0
        some = range(count, first, -1)
        frames: list[tuple[RenderableType, int]] = [(full, count)]
        frames += [(brief, last) for last in some]
        # A text is worth more than the statuses, unless it is the news that leaves no room.
        if more is not None or room == self._console.height - 1:
            frames += [(bare, last) for last in some]
        if more is None:
            frames += [(brief, 0), (bare, 0), (title, 0)]
        else:
            frames += [(title, last) for last in some]
        for heroes, last in frames:
            frame = Group(heroes, menu.draw(width, range(first, last)))
            if not self._live or self._height(frame) <= room:
                break
        self._unread = last if last < count else None
        self._console.print(frame)

    def _height(self, drawing: RenderableType) -> int:
        return len(self._console.render_lines(drawing))

    def _pause(self, message: str) -> None:
        """Wait for Enter. Commands work here too, with a spectator's knowledge."""
        while True:
            line = keyboard.ask(self._console, Text(f"{message} ", "dim"))
            board = self._board(None)
            if not self._obey(line, board, None) and not self._show_cards(line, board):
                return

    def _answer(
        self, board: Board, menu: Menu, *, can_go_back: bool
    ) -> list[dr.Action] | Menu | None:
        """Read until an option is chosen. ``None`` asks for the question before, or again."""
        say, seat = self._words.say, board.view.player
        assert seat is not None
        hint = say("Enter goes back") if can_go_back else say("? for help")
        if menu.several:
            hint = say("several numbers may go on one line")
        if self._unread is not None:
            hint = say("Enter shows more card texts")
        prompt = Text.assemble(
            (self._words.player(seat), f"bold {SEAT_COLOURS[seat]}"), (f" ({hint})", "dim"), " > "
        )
        while line := keyboard.ask(self._console, prompt):
            if option := self._option(line, menu):
                return _outcome(option)
            if actions := self._several(line, menu):
                return actions
            if menu.skip and keyboard.command_in(line, self._words) == "pass":
                return _outcome(menu.skip)
            if self._obey(line, board, menu):
                continue
            is_text = len(keyboard.folded(line)) >= 3 and any(map(str.isalpha, line))
            if is_text and menu.search and (narrower := menu.search(line)):
                return narrower
            if not self._show_cards(line, board) and (action := self._typed_move(line, seat)):
                return [action]
        return None

    def _typed_move(self, line: str, seat: int) -> dr.Action | None:
        """Read a move such as ``lina laguna zeus``, or else say what is wrong with the line."""
        say = self._words.say
        fault = say("That is not an option. Type a listed number or a move, or ? for help.")
        try:
            # One stray word could be the start of a name, and must not make a move.
            if len(re.findall(r"[^\W\d_]+", line)) > 1:
                action = self.match.game.parse(line, seat, self._words.lang)
                if not isinstance(action, dr.Resign):
                    return action
        except (dr.IllegalAction, dr.UnclearMove) as error:
            fault = str(error) if getattr(error, "candidates", True) else fault
        self._warn(fault)
        return None

    def _several(self, line: str, menu: Menu) -> list[dr.Action]:
        """Read an answer such as ``1 5 p``, if the question takes one."""
        actions = []
        for word in line.replace(",", " ").split() if menu.several else ():
            if keyboard.number_in(word) is not None:
                option = self._option(word, menu)
            else:
                option = menu.skip if keyboard.command_in(word, self._words) == "pass" else None
            if option is None or not isinstance(option.leads_to, dr.Action):
                return []
            actions.append(option.leads_to)
        return actions

    def _option(self, text: str, menu: Menu) -> Option | None:
        if (number := keyboard.number_in(text)) is not None:
            return menu.numbered[number - 1] if 1 <= number <= len(menu.numbered) else None
        cards, typed = self.match.game.catalog.cards, keyboard.folded(text)
        named = [o for o in menu.options if o.card and typed in keyboard.spellings(cards[o.card])]
        return named[0] if len(named) == 1 else None

    def _obey(self, line: str, board: Board, menu: Menu | None) -> bool:
        """Carry out a line if it is a command."""
        word, argument = [*line.split(maxsplit=1), "", ""][:2]
        command = keyboard.command_in(word, self._words)
        # "quit" is a command, but "quit stalling" may be a card.
        if argument and command not in ("info", "save", "load", "help"):
            return False
        try:
            match command:
                case "info" | "help" if argument:
                    self._info(argument, board, menu)
                case "info" | "help":
                    self._help()
                case "board":
                    self._console.print(
                        board.teams(self._seats()), menu.draw(board.width) if menu else ""
                    )
                case "history":
                    game = self.match.game
                    self._console.print(bulleted(journal(game, game.events(None), self._words)))
                case "pass" if menu:
                    self._warn(self._words.say("You cannot pass now."))
                case "undo":
                    self._undo()
                case "save":
                    self._save(_path(argument) if argument else None)
                case "load":
                    self._open(argument)
                case "resign" if board.view.player is not None:
                    self._resign(board.view.player)
                case "quit":
                    raise EOFError
                case _:
                    return False
        except BrokenPipeError:
            raise
        except (BadInput, dr.DotaRulesError, OSError) as error:
            self._warn(reason(error, self._words))
        return True

    def _help(self) -> None:
        say = self._words.say
        table = Table.grid(padding=(0, 2))
        table.add_row(Text("1, 2, 3...", "bold"), say("Choose an option; its name works too"))
        table.add_row(Text("lina laguna zeus", "bold"), say("Make a move: hero, card and target"))
        for word, argument, purpose in keyboard.commands(self._words).values():
            table.add_row(Text.assemble((word, "bold"), f" {argument}"), purpose)
        notes = say(
            "The first letters of a command are enough. On the board, Magic is magic attack and "
            "magic defense, r4 is round 4, and a marked hero cannot be chosen again this round "
            "by an item, a rune or an enemy's ability."
        )
        self._console.print(table, Text(notes, "dim"))

    def _info(self, text: str, board: Board, menu: Menu | None) -> None:
        option = self._option(text, menu) if menu else None
        if option and option.card:
            self._console.print(board.details(board.game.catalog.cards[option.card]))
            if isinstance(option.leads_to, dr.Action) and getattr(option.leads_to, "target", None):
                self._console.print(Text(option.text))
        elif option:
            self._console.print(Text.assemble(option.label, f" {option.text}"))
        elif not self._show_cards(text, board):
            self._warn(self._words.say("No option or card has that name."))

    def _show_cards(self, text: str, board: Board) -> bool:
        cards = keyboard.cards_called(text, board.game.catalog.cards.values())
        if len(cards) > _MOST_CARDS_SHOWN:
            self._console.print(", ".join(map(self._words.name, cards)))
        elif cards:
            self._console.print(*map(board.details, cards))
        return bool(cards)

    def _undo(self) -> None:
        say, action = self._words.say, self.match.undo()
        if action is None:
            raise BadInput(say("There is nothing to take back."))
        # In a hot-seat game the choice may be a secret of the seat that is not looking.
        self._seat, player = action.player, self._words.player(action.player)
        self._notice = say("{player}'s last choice is taken back.", player=player)
        raise _Moved

    def _save(self, path: Path | None) -> None:
        say, own = self._words.say, self.match.file
        path = path or (own.path if own else None)
        ours = any(x and x.path == path and x.is_untouched for x in (own, self.match.autosave))
        another = path is not None and path.is_file() and not ours
        if another and not self._confirm(say("Replace {file}?", file=path)):
            raise BadInput(say("Nothing was saved."))
        self._console.print(one_line(say("Saved as {file}.", file=self.match.save(path))))

    def _open(self, argument: str) -> None:
        if not argument:
            raise BadInput(self._words.say("Name the file to load."))
        game, file = self._load(_path(argument))
        loaded = Match(game, ask_opponent(game, self._console, self._words), file)
        self._notice = self.rescue() if self.match.unsaved else ""
        self._hand_over(None)
        self.match = loaded
        raise _Moved

    def _resign(self, seat: int) -> None:
        if self._confirm(self._words.say("Give up this game?")):
            self.match.apply(dr.Resign(seat))
            raise _Moved

    def _confirm(self, question: str) -> bool:
        answers = self._words.say("(yes/no)")
        prompt = Text(f"{one_line(question)} {answers} ", "yellow")
        typed = keyboard.folded(keyboard.ask(self._console, prompt))
        agreed = ("yes", keyboard.folded(self._words.say("yes")))
        return bool(typed) and any(word.startswith(typed) for word in agreed)

    def _warn(self, message: str) -> None:
        self._console.print(Text(one_line(message), "red"))


def _outcome(option: Option) -> list[dr.Action] | Menu:
    return option.leads_to if isinstance(option.leads_to, Menu) else [option.leads_to]


def _path(typed: str) -> Path:
    """Read a file's name as a shell would: terminals quote a file that is dropped on them."""
    if len(typed) > 1 and typed[0] == typed[-1] and typed[0] in "'\"":
        typed = typed[1:-1]
    return Path(os.path.expanduser(typed.replace("\0", "")))
