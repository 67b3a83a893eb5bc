"""``dotarules check``."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

import dotarules as dr

from .._pictures import Pictures
from .._terminal import one_line
from .._words import Language, Words
from . import BadInput, Lang, Patches, as_path, is_pack_file, pack_name, read_patches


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
) -> None:
    """Check a pack by playing until each of its cards is used, and check its pictures."""
    from dotarules.testing import check_pack

    pack = as_path(pack)
    name, patches = pack_name(pack), read_patches(patch)
    files = {name: dr.read_pack(pack)} if is_pack_file(pack) else {}
    report = check_pack(name, files.get(name), seed=seed, patches=patches)
    pictures, faults = Pictures(files, patches), []
    for card in report.checked:
        try:
            pictures.of(card)
        except BadInput as error:
            faults.append(error.said(Words(lang)))
    for line in report.describe(lang.value).splitlines():
        print(one_line(line))
    for fault in faults:
        print(f"dotarules: {one_line(fault)}", file=sys.stderr)
    if faults:
        raise typer.Exit(1)
