"""Making an SVG anew from what it draws, without its author's notes, names and paths."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from typing import Final
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from .._bad_input import BadInput
from . import raster

_SVG: Final = "{http://www.w3.org/2000/svg}"
#: Some editors write text as HTML. Any other namespace holds an editor's own records.
_DRAWN: Final = re.compile(
    r"\{http://www\.w3\.org/(2000/svg|1999/xhtml)\}(?!(metadata|title|desc|script|meta)$)"
)
#: Attributes with a namespace, or that HTML and editors keep notes in.
_NOTE: Final = re.compile(r"\{|data-|aria-|on|(content|title|alt)$")
_XML_SPACE: Final = "{http://www.w3.org/XML/1998/namespace}space"
_LINKS: Final = ("href", "src", "{http://www.w3.org/1999/xlink}href")
_CSS_COMMENT: Final = re.compile(r"/\*.*?(\*/|$)", re.DOTALL)
_CSS_URL: Final = re.compile(
    r"""url\(\s*+(?:"([^"]*)"|'([^']*)'|([^()"']*+))\s*\)""", re.IGNORECASE
)
_FONTS: Final = (b"wOFF", b"wOF2", b"OTTO", b"true", b"\0\1\0\0")
_INNER_FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def data_url(data: bytes) -> str:
    """Write the drawing. The parser itself drops comments and processing instructions."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        root = None
    if root is None or root.tag != f"{_SVG}svg":
        raise BadInput("it is not a PNG, JPEG, WebP or SVG picture")
    try:
        _strip(root)
        drawing = ElementTree.tostring(root)
    except (RecursionError, ValueError) as error:
        raise BadInput("the picture is damaged: {cause}", cause=error) from error
    return f"data:image/svg+xml;base64,{b64encode(drawing).decode()}"


def _strip(element: ElementTree.Element) -> None:
    element.attrib = {
        name: _link(value) if name in _LINKS else _css(value)
        for name, value in element.items()
        if name in (*_LINKS, _XML_SPACE) or not _NOTE.match(name)
    }
    if element.tag.endswith("}style"):
        element.text = _css(element.text or "")
    kept: list[ElementTree.Element] = []
    for child in element:
        if _DRAWN.match(child.tag):
            _strip(child)
            kept.append(child)
        elif kept:  # The text after an element belongs to it.
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept


def _css(text: str) -> str:
    def cleaned(url: re.Match[str]) -> str:
        return f'url("{_link("".join(url.groups("")))}")'

    return _CSS_URL.sub(cleaned, _CSS_COMMENT.sub("", text))


def _link(address: str) -> str:
    """Clean a picture inside the drawing. Another file would not be fetched, so its path goes."""
    address = address.strip()
    if not address.lower().startswith("data:"):
        return address if address.startswith("#") else ""
    header, _, text = address.partition(",")
    data = unquote_to_bytes(text)
    data = b64decode(data + b"==") if header.lower().endswith("base64") else data
    if image := raster.read(data, _INNER_FORMATS):
        # The drawing may depend on its size.
        return raster.data_url(image, max(image.size))
    if data.startswith(_FONTS):
        return f"data:font/ttf;base64,{b64encode(data).decode()}"
    if b"<svg" not in data:
        raise BadInput("it holds a picture or font of an unknown kind")
    return data_url(data)
