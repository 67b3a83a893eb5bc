"""Give each page with ``lang: es`` in its front matter Spanish menus, and a Spanish search.

Sphinx builds a site in one language, and Furo has no translations. So the theme's few phrases are
replaced here, and the menu, the links at the foot and the search keep to the Spanish pages.
"""

import json
import re
from collections.abc import Iterator
from html import escape
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

HOME, SEARCH = "inicio", "buscar"
#: Each is the whole of an element's text or of an attribute's value.
_PHRASES = {
    "Auto light/dark, in dark mode": "Tema automático, ahora oscuro",
    "Auto light/dark, in light mode": "Tema automático, ahora claro",
    "Back to top": "Volver arriba",
    "Contents": "Contenido",
    "Dark mode": "Tema oscuro",
    "Expand": "Desplegar",
    "Home": "Inicio",
    "Light mode": "Tema claro",
    "Link to this heading": "Enlace a este apartado",
    "Menu": "Menú",
    "Next": "Siguiente",
    "On this page": "En esta página",
    "Please activate JavaScript to enable the search functionality.": "Activa JavaScript.",
    "Previous": "Anterior",
    "Search": "Buscar",
    "Skip to content": "Saltar al contenido",
    "Toggle Light / Dark / Auto color theme": "Cambiar entre tema claro, oscuro y automático",
    "Toggle site navigation sidebar": "Abrir o cerrar el menú",
    "Toggle table of contents sidebar": "Abrir o cerrar el índice de la página",
}
_PHRASE = re.compile(rf"""(?<=[>"])\s*({"|".join(map(re.escape, _PHRASES))})\s*(?=[<"])""")
_CREDIT = re.compile(r"(?s)Made with (<a.*?</a>) and\s+(<a.*?</a>)'s\s+(<a.*?</a>)")


def _in_spanish(html: str, body: str) -> str:
    """Translate what the theme puts around a page's body. In the body, only headings' links."""
    link = "Link to this heading"
    parts = [
        _PHRASE.sub(lambda x: _PHRASES[x[1]], x) for x in (html.split(body) if body else [html])
    ]
    html = body.replace(f'title="{link}"', f'title="{_PHRASES[link]}"').join(parts)
    return _CREDIT.sub(r"Hecho con \1 y \3, de \2", html)


def _route(app: Sphinx) -> list[str]:
    """List the Spanish pages, in the order of the home page's menu."""
    listed = app.env.toctree_includes[app.config.root_doc]
    return [page for page in listed if app.env.metadata[page].get("lang") == "es"]


def _dress(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
) -> str | None:
    route = _route(app)
    if page not in (*route, SEARCH):
        return None
    pathto = context["pathto"]
    links = {x: {"link": pathto(x), "title": escape(app.env.titles[x].astext())} for x in route}
    neighbours = [None, *links.values(), None]
    place = route.index(page) if page in route else None
    context.update(
        language="es",
        master_doc=HOME,
        prev=None if place is None else neighbours[place],
        next=None if place is None else neighbours[place + 2],
        pathto=lambda to, *more: pathto(SEARCH if to == "search" else to, *more),
        sidebars=["sidebar/brand.html", "sidebar/search.html", "sidebar/spanish.html"],
        route=links,
        english_template=template,
        in_spanish=lambda html: _in_spanish(str(html), context.get("body", "")),
    )
    app.add_js_file("spanish.js", **{"data-pages": json.dumps(route)})
    return "spanish.html"


def _search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    yield SEARCH, {"title": _PHRASES["Search"]}, "search.html"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("html-page-context", _dress, priority=900)
    app.connect("html-collect-pages", _search_page)
    return {"parallel_read_safe": True}
