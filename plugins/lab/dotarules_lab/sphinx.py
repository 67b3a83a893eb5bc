"""A Sphinx extension that draws packs as cards.

Add ``"dotarules_lab.sphinx"`` to ``extensions``, and use the ``dotarules-cards`` and
``dotarules-filters`` directives.
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, cast

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

import dotarules as dr

from . import _drawing
from ._card_search import CardDomain
from ._commands import BadInput, full_id, is_pack_file, open_illustrated, pack_name
from ._drawing.faces import Artist, Printable
from ._pictures import Pictures
from ._words import Language, Words

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata
    from sphinx.writers.html5 import HTML5Translator

__all__ = ["setup"]

_Drawn: TypeAlias = Printable | dr.Keyword
_Opened: TypeAlias = dict[object, tuple[dr.Catalog, Pictures]]
_KINDS = {"heroes": dr.Hero, "items": dr.Item, "runes": dr.Rune, "keywords": dr.Keyword}


class _Gallery(nodes.General, nodes.Element):
    """Holds the drawing for HTML, and as children the same text for search and other formats."""


def _list(argument: str | None) -> list[str]:
    return directives.unchanged_required(argument or "").replace(",", " ").split()


class _Filters(_Gallery):
    """Marks a page that needs the filters' script."""


class _Speaking(SphinxDirective):
    """A directive with a ``lang`` option, which by default is the site's language."""

    @property
    def words(self) -> Words:
        site = (self.config.language or "").replace("-", "_").partition("_")[0]
        return Words(self.options.get("lang", site if site in list(Language) else Language.EN))


def _language(value: str) -> str:
    return directives.choice(value, [each.value for each in Language])


class _FilterForm(_Speaking):
    option_spec = {"lang": _language}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        return [_Filters("", html=_drawing.filters(self.words))]


class _Cards(_Speaking):
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec = {  # noqa: RUF012
        "lang": _language,
        "kind": lambda value: directives.choice(value, list(_KINDS)),
        "attribute": lambda value: directives.choice(value, [x.value for x in dr.Attribute]),
        "tier": lambda value: int(directives.choice(value, ["1", "2", "3"])),
        "cards": _list,
        "no-index": directives.flag,
        "with": _list,
        "patch": _list,
    }

    def run(self) -> list[nodes.Node]:
        # A pack can change while the page does not.
        self.env.note_reread()
        try:
            cards, artist = self._chosen(self.words)
            html = _drawing.gallery(cards, artist, self._claim_anchors(cards))
            drawn = _Gallery("", _plain(cards, artist), html=html)
        except (BadInput, dr.DotaRulesError, OSError) as error:
            raise self.error(f"dotarules-cards: {error}") from error
        return [drawn]

    def _claim_anchors(self, cards: Sequence[_Drawn]) -> set[str]:
        """Tell the search of each card and ability that this page has not drawn yet."""
        if "no-index" in self.options:
            return set()
        drawn = cast(CardDomain, self.env.get_domain(CardDomain.name)).names_on(self.env.docname)
        own = [x for card in cards if isinstance(card, dr.Hero) for x in card.all_abilities]
        every: list[dr.Card | dr.Keyword] = [*cards, *own]
        words = self.words
        new = {x.id: (words.name(x), words.lang) for x in every if x.id not in drawn}
        drawn.update(new)
        return set(new)

    def _chosen(self, words: Words) -> tuple[list[_Drawn], Artist]:
        shown = self._located(_list(self.arguments[0]) if self.arguments else [])
        needed = self._located(self.options.get("with", []))
        patches = self._located(self.options.get("patch", []))
        # A page may have many galleries of the same packs.
        opened = cast(_Opened, self.env.temp_data.setdefault("dotarules", {}))
        key = (tuple(shown and shown + needed), tuple(patches))
        if key not in opened:
            opened[key] = open_illustrated(list(key[0]), None, patches)
        catalog, pictures = opened[key]
        is_list = self.options.get("kind") == "keywords"
        listed = _drawing.explained_keywords if is_list else _drawing.in_reading_order
        hidden = set(map(pack_name, needed))
        cards = {
            card.id: card
            for card in listed(catalog, words)
            if isinstance(card, _KINDS.get(self.options.get("kind", ""), object))
            and card.id.partition(":")[0] not in hidden
            and all(
                getattr(card, option, None) == self.options[option]
                for option in self.options.keys() & {"attribute", "tier"}
            )
        }
        ids = [full_id(word, cards) for word in self.options.get("cards", ())]
        if not cards:
            raise BadInput("there is no such card to draw")
        return [cards[id_] for id_ in ids or cards], Artist(catalog, words, pictures)

    def _located(self, packs: list[str]) -> list[str]:
        """Read paths as Sphinx does: from the page, or with a leading slash from the source."""
        return [self.env.relfn2path(pack)[1] if is_pack_file(pack) else pack for pack in packs]


def _plain(cards: Sequence[_Drawn], artist: Artist) -> nodes.definition_list:
    listed, words = nodes.definition_list(), artist.words
    for card in cards:
        texts = [*words.rules(card, artist.catalog).splitlines(), card.flavor_in(words.lang)]
        lines = [nodes.paragraph(text=text) for text in texts if text]
        listed += nodes.definition_list_item(
            "", nodes.term(text=words.name(card)), nodes.definition("", *lines)
        )
    return listed


def _draw(translator: HTML5Translator, node: _Gallery) -> None:
    translator.body.append(node["html"])
    raise nodes.SkipNode


def _pass_through(translator: nodes.NodeVisitor, node: _Gallery) -> None:
    return


def _add_stylesheet(app: Sphinx) -> None:
    static = str(Path(_drawing.__file__).with_name("static"))
    app.config.html_static_path = [*app.config.html_static_path, static]


def _add_script(app: Sphinx, page: str, template: str, context: object, doctree: object) -> None:
    if isinstance(doctree, nodes.document) and any(True for _ in doctree.findall(_Filters)):
        app.add_js_file("dotarules-filters.js")


def setup(app: Sphinx) -> ExtensionMetadata:
    """Register the directives. Sphinx calls this."""
    as_text = (_pass_through, _pass_through)
    for node in (_Gallery, _Filters):
        app.add_node(
            node, html=(_draw, None), latex=as_text, text=as_text, man=as_text, texinfo=as_text
        )
    app.add_domain(CardDomain)
    app.add_directive("dotarules-filters", _FilterForm)
    app.connect("html-page-context", _add_script)
    app.add_directive("dotarules-cards", _Cards)
    app.add_css_file("dotarules-cards.css")
    app.connect("config-inited", lambda app, config: _add_stylesheet(app))
    return {
        "version": version("dotarules-lab"),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
