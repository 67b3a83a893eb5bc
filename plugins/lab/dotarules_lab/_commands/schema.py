"""``dotarules schema``."""

import json
from pathlib import Path
from typing import Annotated

import typer

import dotarules as dr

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
    document = dr.PackFile.json_schema()
    require_replaceable(file, force, ours=f'"title": "{document["title"]}"')
    write_whole(file, json.dumps(document, indent=2) + "\n")
    done = Words(lang).say("Wrote {file}. Start a TOML file in this folder with:", file=file)
    relative = "" if file.is_absolute() else "./"
    print(printable(f"{done}\n#:schema {relative}{file.as_posix()}"))
