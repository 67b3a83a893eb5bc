"""``dotarules schema``."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import dotarules as dr

from .._checksums import LABEL, is_unedited, with_checksum
from .._files import require_replaceable, write_whole
from .._terminal import printable
from .._words import Language, Words
from . import Force, Lang


def schema(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="Where to write it.")] = Path(
        "dotarules.schema.json"
    ),
    lang: Lang = Language.EN,
    force: Force = False,
) -> None:
    """Write the JSON Schema with which an editor completes and checks pack and patch files."""
    require_replaceable(file, force, partial(is_unedited, "schema"))
    document = {**dr.PackFile.json_schema(), "$comment": LABEL}
    write_whole({file: with_checksum("schema", json.dumps(document, indent=2) + "\n")})
    done = Words(lang).say("Wrote {file}. Start a TOML file in this folder with:", file=file)
    relative = "" if file.is_absolute() else "./"
    print(printable(f"{done}\n#:schema {relative}{file.as_posix()}"))
