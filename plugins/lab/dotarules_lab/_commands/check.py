"""``dotarules check``."""

from __future__ import annotations

import os
import sys
from typing import Annotated

import typer

import dotarules as dr

from .._terminal import one_line
from . import BadInput, installed_packs, is_pack_file, pack_name, without_advice


def check(
    pack: Annotated[
        str,
        typer.Argument(metavar="PACK_OR_TOML_FILE", help="An installed pack's name, or a file."),
    ],
    seed: Annotated[
        int, typer.Option(min=0, max=2**64, metavar="N", help="The first game's seed.")
    ] = 0,
) -> None:
    """Check a pack by playing until each of its cards is used."""
    from dotarules.testing import check_pack

    in_file = is_pack_file(pack) or (pack not in installed_packs() and os.path.exists(pack))
    if in_file and os.path.isdir(pack):
        raise BadInput(f"{pack} is a folder: name a TOML file, or install the pack and name it")
    try:
        name, cards = (pack_name(f"./{pack}"), dr.read_pack(pack)) if in_file else (pack, None)
        report = check_pack(name, cards, seed=seed)
    except dr.PackError as error:
        for mistake in without_advice(error).splitlines():
            print(f"dotarules: {one_line(mistake)}", file=sys.stderr)
        raise typer.Exit(1) from error
    for line in str(report).splitlines():
        print(one_line(line))
