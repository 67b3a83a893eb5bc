"""``dotarules check``."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, Annotated

import attrs
import typer

import dotarules as dr

from .._pictures import Pictures
from .._terminal import one_line, printable
from .._words import Language, Words
from . import (
    BadInput,
    Lang,
    Patches,
    as_path,
    is_pack_file,
    pack_name,
    read_pack_file,
    read_patches,
    split,
)

if TYPE_CHECKING:
    from dotarules.testing import PackReport


def check(
    pack: Annotated[
        str,
        typer.Argument(
            metavar="PACK_OR_TOML_FILE", help="An installed pack's name, a file or a folder."
        ),
    ],
    seed: Annotated[
        int, typer.Option(min=0, max=2**64, metavar="N", help="The first game's seed.")
    ] = 0,
    lang: Lang = Language.EN,
    patch: Patches = None,
    only: Annotated[
        list[str] | None,
        typer.Option("--only", metavar="ID...", help="Check just these heroes, items or runes."),
    ] = None,
) -> None:
    """Check a pack by playing until each card and branch has run, and see that it prints."""
    from dotarules.testing import check_pack

    pack = as_path(pack)
    name, patches = pack_name(pack), read_patches(patch)
    files = {name: read_pack_file(pack)} if is_pack_file(pack) else {}
    wanted = [word.lower() for word in split(only)] or None
    lenders = {kind.tag.partition(":")[0] for file in files.values() for kind in file.effects}
    report = check_pack(
        name,
        files.get(name),
        alongside=sorted(lenders - {name}),
        seed=seed,
        patches=patches,
        only=wanted,
    )
    pictures, faults, words = Pictures(files, patches), [], Words(lang)
    for card in report.checked:
        try:
            pictures.of(card)
        except BadInput as error:
            faults.append(error.said(words))
    if not faults:
        too_long = tuple(_overflows(report, pictures, words))
        report = attrs.evolve(report, warnings=report.warnings + too_long)
    for line in report.describe(lang.value).splitlines():
        print(printable(line))
    for fault in faults:
        print(f"dotarules: {one_line(fault)}", file=sys.stderr)
    if faults:
        raise typer.Exit(1)


def _overflows(report: PackReport, pictures: Pictures, words: Words) -> Iterator[str]:
    """Name each card whose text does not fit one printed card, even in the smallest type."""
    from .._drawing.fitting import overflows

    assert report.catalog is not None
    for card, lang in product(report.checked, Language):
        if not isinstance(card, dr.Ability) and overflows(card, report.catalog, lang, pictures):
            yield words.say("{card} overflows a printed card ({lang})", card=card.id, lang=lang)
