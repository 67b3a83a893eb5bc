"""Filling in the templates of this folder."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from .._words import Words
from .faces import Face

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, faces: Sequence[Face], words: Words, **values: object) -> str:
    """Fill in a template. A picture is embedded once, however many cards show it."""
    shown = [face.picture for face in faces]
    shown += [paragraph.picture for face in faces for paragraph in face.paragraphs]
    return (
        _environment()
        .get_template(template)
        .render(
            faces=faces,
            pictures=dict.fromkeys(filter(None, shown)),
            lang=words.lang,
            say=words.say,
            **values,
        )
    )


@cache
def _environment() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    return Environment(
        loader=PackageLoader(__name__.rpartition(".")[0], "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
