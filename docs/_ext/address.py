"""The repository's address, for the package's metadata and for the site's install page.

It is ``repository`` under ``[tool.dotarules]`` in pyproject.toml. If that is empty, it is the
address that Read the Docs cloned, and anywhere else there is none.
"""

import os
import re
import tomllib
from pathlib import Path

_RELATIVE_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\((?![a-z]+:|#)([^()\s]+)\)")


def repository_address(root):
    settings = tomllib.loads(Path(root, "pyproject.toml").read_text(encoding="utf-8"))
    address = settings["tool"].get("dotarules", {}).get("repository")
    address = address or os.environ.get("READTHEDOCS_GIT_CLONE_URL")
    if not address:
        return None
    # A clone's address may be for SSH, or hold a token that must not be published.
    found = re.fullmatch(
        r"(?:https?://|ssh://)?(?:[^/@]*@)?([\w.-]+)[:/](.+?)(?:\.git)?/?", address
    )
    if not found:
        raise ValueError("the repository's address must be like https://HOST/OWNER/NAME")
    return f"https://{found[1]}/{found[2]}"


def standalone(readme, address):
    """Make the README's links work away from the repository, or else say where they lead."""

    def rewritten(link):
        picture, text, path = link.groups()
        if address:
            return f"{picture}[{text}]({address}/{'raw' if picture else 'blob'}/HEAD/{path})"
        return "" if picture else f"{text} (`{path}`)"

    return _RELATIVE_LINK.sub(rewritten, readme)


def get_metadata_hook():
    # Imported here, because the site reads this file too and may have no Hatchling.
    from hatchling.metadata.plugin.interface import MetadataHookInterface

    class Address(MetadataHookInterface):
        def update(self, metadata):
            address = repository_address(self.root)
            readme = Path(self.root, "README.md").read_text(encoding="utf-8")
            text = standalone(readme, address)
            metadata["readme"] = {"content-type": "text/markdown", "text": text}
            metadata["urls"] = {"Repository": address} if address else {}

    return Address
