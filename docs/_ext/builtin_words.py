"""A directive that documents every built-in word, so that a new one needs no line of its own."""

import enum
import inspect

from sphinx.util.docutils import SphinxDirective

from dotarules import effects as fx

CLASSES = [kind for name in fx.__all__ if inspect.isclass(kind := getattr(fx, name))]
ROLES = {
    "Effects": fx.Effect,
    "Statuses and triggers": fx.Status,
    "Amounts": fx.Amount,
    "Conditions": fx.Condition,
    "Selectors": fx.Selector,
}

#: These enums are for a pack's own classes, and are on the page about those.
INTERFACE = (fx.Block, fx.Change, fx.Scope)


class Words(SphinxDirective):
    def run(self):
        sections = {
            title: [kind for kind in CLASSES if issubclass(kind, role) and hasattr(kind, "tag")]
            for title, role in ROLES.items()
        }
        names = [kind for kind in CLASSES if issubclass(kind, enum.Enum) and kind not in INTERFACE]
        text = ""
        for title, kinds in {**sections, "Plain names": names}.items():
            entries = "".join(f".. autoclass:: {kind.__name__}\n" for kind in kinds)
            text += f"## {title}\n\n```{{eval-rst}}\n{entries}```\n\n"
        return self.parse_text_to_nodes(text, allow_section_headings=True)


def setup(app):
    app.add_directive("builtin-words", Words)
    return {"parallel_read_safe": True}
