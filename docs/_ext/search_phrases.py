"""Make the phrases of an ``index`` directive lead to the heading below it.

Sphinx's search puts such a phrase first. Left alone it leads to an empty anchor, and the script
that writes the result's summary fails.
"""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata


def _lead_to_sections(app: Sphinx, doctree: nodes.document) -> None:
    sections = doctree.findall(nodes.section)
    own = {id_: x["ids"][0] for x in sections for id_ in x["ids"] if id_.startswith("index-")}
    for index in doctree.findall(addnodes.index):
        index["entries"] = [
            (kind, phrase, own.get(target, target), *rest)
            for kind, phrase, target, *rest in index["entries"]
        ]
    if own:
        # A later build forgets the phrases of each page that it does not write again.
        app.env.note_reread()


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("doctree-read", _lead_to_sections)
    return {"parallel_read_safe": True}
