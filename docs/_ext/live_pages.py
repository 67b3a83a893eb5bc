"""Put the library itself in a page, with the ``live-page`` directive.

The scripts are in ``docs/_app``. If ``npm ci`` has been run there, each build of the site bundles
them, and copies in Pyodide and our wheels. If not, the pages say so.
"""

import json
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

DOCS = Path(__file__).parents[1]
APP = DOCS / "_app"
#: All that the engine, the bots and the card drawing import. Each runs without compiled code:
#: markupsafe and tomli have some, but install the Python that does the same beside it.
DEPENDENCIES = (
    "attrs",
    "babel",
    "cattrs",
    "immutabledict",
    "jinja2",
    "markupsafe",
    "pluggy",
    "polib",
    "tomli",
    "typing-extensions",
)
#: Of Babel's thousand locales, the pages need only their own.
_UNUSED = re.compile(r"\.(so|pyd|pyc|pyi|c)$|^\.\.|locale-data/(?!(root|en|es)\.dat|LICENSE)")
_STAND_IN = '<div id="live" class="live" data-twin="{twin}"><p>{text}</p></div>'
#: The page that has each script, in each language.
PAGES = {"play": {"en": "play", "es": "jugar"}, "workshop": {"en": "workshop", "es": "taller"}}
_SAMPLES = {
    "en": DOCS / "examples" / "cards.toml",
    "es": files("dotarules_lab") / "_starter" / "commented.es.toml",
}
_COOKBOOKS = {"en": DOCS / "cookbook.md", "es": DOCS / "recetario.md"}
_STARTING = {
    "en": "Loading… This page needs JavaScript, and cannot run if it is opened as a file.",
    "es": "Cargando… Esta página necesita JavaScript, y no funciona si se abre como un archivo.",
}


def missing() -> dict[str, str] | None:
    """Say in each language why the scripts cannot be built, if they cannot."""
    if not shutil.which("node"):
        en, es = "Node.js. Install it, run", "Node.js. Instálalo, ejecuta"
    elif not (APP / "node_modules").is_dir():
        en, es = "its npm packages. Run", "sus paquetes de npm. Ejecuta"
    else:
        return None
    command = "<code>npm ci --prefix docs/_app</code>"
    return {
        "en": f"This page cannot run, because the site was built without {en} {command} "
        "and build the site again.",
        "es": f"Esta página no funciona, porque el sitio se generó sin {es} {command} "
        "y vuelve a generar el sitio.",
    }


class LivePage(SphinxDirective):
    """The place for one of the scripts: ``play`` or ``workshop``."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        # Node may have been installed since the last build.
        self.env.note_reread()
        page = self.arguments[0]
        lang, other = ("es", "en") if self.env.docname == PAGES[page]["es"] else ("en", "es")
        html = _STAND_IN.format(twin=PAGES[page][other], text=(missing() or _STARTING)[lang])
        return [nodes.raw("", html, format="html", live_page=page)]


def examples(lang: str) -> list[dict[str, str]]:
    """Give the sample pack, and each recipe of the cookbook under its heading."""
    found = [("", _SAMPLES[lang].read_text(encoding="utf-8"))]
    text = _COOKBOOKS[lang].read_text(encoding="utf-8")
    for section in re.split(r"(?m)^## ", text)[1:]:
        if recipe := re.search(r"(?ms)^```toml\n(.*?)^```", section):
            found.append((section.partition("\n")[0].replace("`", ""), recipe[1]))
    return [{"title": title, "text": text} for title, text in found]


def _wheels(folder: Path) -> Iterator[Path]:
    from hatchling.builders.wheel import WheelBuilder

    for project in (DOCS.parent / "pyproject.toml", *DOCS.parent.glob("plugins/*/pyproject.toml")):
        builder = WheelBuilder(str(project.parent))
        yield from map(Path, builder.build(directory=str(folder), versions=["standard"]))


def _support(path: Path) -> Path:
    """Zip the pages' own Python, and the dependencies as installed here, with their licences."""
    with zipfile.ZipFile(path, "w") as archive:
        for source in APP.glob("python/*/*.py"):
            archive.write(source, source.relative_to(APP / "python"))
        for name in DEPENDENCIES:
            for file in metadata.files(name) or ():
                if not _UNUSED.search(file.as_posix()):
                    archive.writestr(file.as_posix(), file.read_binary())
    return path


def _build(app: Sphinx) -> None:
    if app.builder.format != "html" or missing():
        return
    target = Path(app.outdir, "_static", "live")
    shutil.rmtree(target, ignore_errors=True)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        archives = [*_wheels(folder), _support(folder / "support.zip")]
        command = ["node", "build.mjs", str(target), *map(str, archives)]
        done = subprocess.run(command, cwd=APP, capture_output=True, text=True)
    if done.returncode:
        raise ExtensionError(f"docs/_app/build.mjs failed:\n{done.stderr[-4000:]}")
    for lang in _COOKBOOKS:
        (target / f"examples.{lang}.json").write_text(json.dumps(examples(lang)), encoding="utf-8")


def _link(
    app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    for node in doctree.findall(nodes.raw) if doctree else ():
        if "live_page" in node and not missing():
            app.add_css_file("live/live.css")
            app.add_js_file(f"live/{node['live_page']}.js", type="module")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("live-page", LivePage)
    app.connect("builder-inited", _build)
    app.connect("html-page-context", _link)
    return {"parallel_read_safe": True}
