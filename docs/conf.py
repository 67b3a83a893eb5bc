"""Build the site with ``sphinx-build -n -W docs docs/_build/html``. It needs no network."""

import runpy
import sys
from importlib import metadata
from pathlib import Path

from docutils import nodes
from dotarules_lab import _pictures

from dotarules._model import events as _events
from dotarules._model import limits as _limits

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "docs" / "_ext"))
ADDRESS = runpy.run_path(str(ROOT / "docs/_ext/address.py"))["repository_address"](ROOT)

project = "dotarules"
release = metadata.version("dotarules")

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.napoleon",
    "dotarules_lab.sphinx",
    "builtin_words",
    "json_samples",
    "json_schemas",
    "live_pages",
    "public_names",
    "search_phrases",
    "spanish_route",
    "starter_files",
]
exclude_patterns = ["_app", "_build"]


def _figure(number):
    if number <= 10**9:
        return f"{number:,}"
    base = 10 if str(number).strip("0") == "1" else 2
    exponent = next(n for n in range(number.bit_length()) if base**n == number)
    return f"{base}{{sup}}`{exponent}`"


def _limits_of(module):
    found = vars(module).items()
    return {name.lstrip("_"): _figure(value) for name, value in found if "MAX_" in name}


myst_enable_extensions = ["colon_fence", "deflist", "substitution"]
myst_heading_anchors = 3
myst_substitutions = {
    "address_note": "" if ADDRESS else ", here in `$URL`",
    "limit": _limits_of(_limits),
    "silent_events": ", ".join(
        sorted(f"{{class}}`~dotarules.{kind.__name__}`" for kind in _events.SILENT_EVENTS)
    ),
    "picture_limit": _limits_of(_pictures),
}

autodoc_default_options = {"members": True}
autodoc_inherit_docstrings = False
autodoc_member_order = "bysource"
napoleon_numpy_docstring = False
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 80
toc_object_entries_show_parents = "hide"

nitpicky = True
# Other projects' names only: linking them would take a download of their inventories.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|enum|fractions|importlib|os|pathlib|hypothesis)\..+"),
    (
        "py:class",
        r"StrEnum|Callable|Collection|Iterable|Mapping|Sequence|Fraction|Path|Traversable|EntryPoint",
    ),
    ("py:class", r"st\.SearchStrategy|Sphinx|ExtensionMetadata"),
    ("py:(class|exc)", r"(Assertion|Connection|Type|Value)Error"),
    ("py:mod", r"secrets"),
]

html_theme = "furo"
html_title = f"dotarules {release}"
templates_path = ["_templates"]
html_static_path = ["_static"]
html_css_files = ["site.css"]
html_copy_source = False
html_show_copyright = False
html_theme_options = {
    "light_css_variables": {
        "color-brand-primary": "#a32a22",
        "color-brand-content": "#a32a22",
        "color-brand-visited": "#a32a22",
        "color-api-name": "#1f5ba8",
        "color-api-pre-name": "#1f5ba8",
    },
    "dark_css_variables": {
        "color-brand-primary": "#f08d80",
        "color-brand-content": "#f08d80",
        "color-brand-visited": "#f08d80",
        "color-api-name": "#8bb8f2",
        "color-api-pre-name": "#8bb8f2",
    },
}


def _trim_samples(app, doctree):
    """Drop the blank line that doctest needs before a closing fence."""
    for block in doctree.findall(nodes.literal_block):
        if block.get("language") == "pycon":
            block.rawsource = block.astext().rstrip()
            block[:] = [nodes.Text(block.rawsource)]


def _fill_in_address(app, page, source):
    """A substitution cannot reach inside a block of code."""
    if ADDRESS:
        source[0] = source[0].replace("git+$URL", f"git+{ADDRESS}")


def setup(app):
    app.connect("source-read", _fill_in_address)
    app.connect("doctree-read", _trim_samples)
