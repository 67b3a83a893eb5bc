"""The ``dotarules`` command: its subcommands, and how every failure is reported."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

import typer

import dotarules as dr

from ._commands import LIST_OPTIONS, BadInput
from ._commands.balance import balance
from ._commands.cards import cards
from ._commands.check import check
from ._commands.exploit import exploit
from ._commands.new import new
from ._commands.play import play
from ._commands.review import review
from ._commands.schema import schema
from ._commands.simulate import simulate
from ._commands.tune import tune
from ._files import FileInTheWay
from ._setup import versions
from ._terminal import one_line, reason, tolerate_any_encoding
from ._usage import usage_error
from ._words import Language, Words

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (play, review, cards, new, check, schema, simulate, balance, tune, exploit):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        print(versions())
        raise typer.Exit


@app.callback()
def _dotarules(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play DOTA The Card Game, print its cards, and write and balance new ones."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    tolerate_any_encoding()
    words = _spread(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    try:
        status = app(words, prog_name="dotarules", standalone_mode=False)
        print(end="", flush=True)
    except typer.TyperException as error:
        return _refuse(usage_error(error, _language(words)), error.exit_code)
    except BadInput as error:
        return _refuse(error.said(_language(words)))
    except dr.PackError as error:
        return _list_mistakes(error, _language(words))
    except dr.DotaRulesError as error:
        return _refuse(str(error))
    except FileInTheWay as error:
        advice = _language(words).say(
            "{file} already exists: choose another name, or add --force", file=error.filename
        )
        return _refuse(advice)
    except OSError as error:
        _drop_stuck_output()
        return 1 if isinstance(error, BrokenPipeError) else _refuse(reason(error, _language(words)))
    except (KeyboardInterrupt, typer.Abort):
        return 130
    return status if isinstance(status, int) else 0


def _refuse(message: str, status: int = 1) -> int:
    print(f"dotarules: {one_line(message)}", file=sys.stderr)
    return status


def _language(arguments: Sequence[str]) -> Words:
    """Find the language that the command was asked to speak, wherever it then failed."""
    typed = " ".join(arguments).lower().replace("--lang=", "--lang ").split()
    asked = [word for option, word in pairwise(typed) if option == "--lang"]
    return Words(asked[-1] if asked and asked[-1] in list(Language) else Language.EN)


def _list_mistakes(error: dr.PackError, words: Words) -> int:
    mistakes = words.mistakes(error)
    if len(mistakes) > 1:
        _refuse(words.say("{n} mistakes", n=len(mistakes)))
    for line in "\n".join(mistakes).splitlines():
        _refuse(line)
    return 1


def _drop_stuck_output() -> None:
    """Keep Python from failing again, with a traceback, as it flushes on the way out."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _spread(words: Sequence[str]) -> list[str]:
    """Turn ``--packs a b`` into ``--packs a --packs b``, the only list that Typer reads."""
    # The pack of "check" may come after its --patch.
    listing = ("--only",) if words and words[0] == "check" else LIST_OPTIONS
    spread: list[str] = []
    option = None
    for word in words:
        if word.startswith("-"):
            option = word if word in listing else None
        elif option and spread[-1] != option:
            spread.append(option)
        spread.append(word)
    return spread
