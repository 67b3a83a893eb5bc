"""Typer's errors about a command line, in the user's language."""

from __future__ import annotations

import typer

from ._words import Language, Words


def usage_error(error: typer.TyperException, words: Words) -> str:
    """Say the common mistakes from their fields. Typer exports the class of only one of them."""
    english = error.format_message().replace("Value error, ", "")
    if words.lang == Language.EN:
        return english
    if isinstance(error, typer.BadParameter) and error.param is not None:
        name = error.param.opts[0] if error.param.opts[0].startswith("-") else error.param.metavar
        if type(error).__name__ == "MissingParameter":
            return words.say("{name} is missing", name=name)
        if wanted := _wanted_by(error.param, words):
            return words.say("{name} must be {wanted}", name=name, wanted=wanted)
        cause = error.message.removeprefix("Value error, ")
        return words.say("{name} cannot take that value ({cause})", name=name, cause=cause)
    if type(error).__name__ == "NoSuchOption":
        said = words.say("there is no option {name}", name=getattr(error, "option_name", ""))
        for meant in getattr(error, "possibilities", None) or ():
            return words.say("{mistake}; did you mean {word}?", mistake=said, word=meant)
        return said
    return words.say("the command cannot be read: {mistake}", mistake=english)


def _wanted_by(option: object, words: Words) -> str | None:
    """Say what an option takes, if it is a choice or a number with bounds."""
    if choices := getattr(getattr(option, "type_descriptor", None), "choices", None):
        return words.say("one of {choices}", choices=", ".join(map(str, choices)))
    least, most = getattr(option, "min", None), getattr(option, "max", None)
    if type(least) is int and type(most) is int:
        return words.say("a whole number from {least} to {most}", least=least, most=most)
    return None
