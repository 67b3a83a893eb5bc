"""``dotarules check``."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

import dotarules as dr

from .._terminal import one_line
from . import as_path, is_pack_file, pack_name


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
) -> None:
    """Check a pack by playing until each of its cards is used."""
    from dotarules.testing import check_pack

    try:
        cards = dr.read_pack(pack) if is_pack_file(as_path(pack)) else None
        report = check_pack(pack_name(as_path(pack)), cards, seed=seed)
    except dr.PackError as error:
        if len(error.mistakes) > 1:
            print(f"dotarules: {one_line(pack)}: {len(error.mistakes)} mistakes", file=sys.stderr)
        for mistake in "\n".join(map(str, error.mistakes)).splitlines():
            print(f"dotarules: {one_line(mistake)}", file=sys.stderr)
        raise typer.Exit(1) from error
    for line in str(report).splitlines():
        print(one_line(line))
