"""What an error or a warning says, kept as data so that it can be said in another language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping


class Message(str):
    """English text that remembers the template and the values that it was made from.

    Raise it like any string: ``ValueError(Message("there is no {word}", word=shown(word)))``.
    A value may be another message. An ``int`` is a quantity, written with commas in English, so
    give a line number or a seed as a string.
    """

    __slots__ = ("template", "values")

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> Message:
        written = {name: f"{x:,}" if type(x) is int else x for name, x in values.items()}
        message = super().__new__(cls, template.format_map(written))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), dict(self.values)

    def translated(self, templates: Mapping[str, str]) -> str:
        """Say it with other templates, given by their English. Those missing stay in English."""
        values = {
            name: x.translated(templates) if isinstance(x, Message) else x
            for name, x in self.values.items()
        }
        return templates.get(self.template, self.template).format_map(values)


def joined(separator: str, parts: Iterable[str]) -> Message:
    """Join texts as ``str.join`` does, but keep each message whole and drop empty ones."""
    values = {f"part{number}": part for number, part in enumerate(parts) if part}
    return Message(separator.join(f"{{{name}}}" for name in values), **values)


def either(parts: Iterable[str]) -> str:
    """Join alternatives with "or"."""
    first, *others = parts
    return joined(" ", [first, *(Message("or {other}", other=other) for other in others)])


def message_of(error: BaseException) -> Message:
    """Give what an error says. A plain string is its own template, with no values."""
    said = error.args[0] if error.args else None
    if isinstance(said, Message):
        return said
    return Message(str(error).replace("{", "{{").replace("}", "}}"))


_ABOUT = "{field} {fault}"


def about(field: str, fault: str) -> Message:
    """Say something of a field or an argument: "cost" and "must be from 0 to 9"."""
    return Message(_ABOUT, field=field, fault=fault)


def without_field(message: Message, field: str) -> str:
    """Give only the fault of a message about that field, for a place that already names it."""
    if message.template == _ABOUT and message.values["field"] == field:
        fault = message.values["fault"]
        assert isinstance(fault, str)
        return fault
    return message
