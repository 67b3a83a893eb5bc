"""Run by build.mjs inside Pyodide: zip /library and the standard library, with their bytecode.

Compiling would otherwise take most of the time for which a visitor waits.
"""

import compileall
import py_compile
import shutil
import sys
import zipfile
from pathlib import Path

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH

# The pages use only the lab's drawing of cards, so nobody need wait for its experiments to load.
Path("/library/dotarules_lab/__init__.py").write_text("")

assert compileall.compile_dir("/library", quiet=1, invalidation_mode=UNCHECKED)
shutil.make_archive("/tmp/library", "zip", "/library")

# This shows which modules the pages use. A missing dependency fails here, and not in a page.
sys.path.insert(0, "/library")
from dotarules_site import drafts, session  # noqa: E402

session.Session().start(["base"], against=None, pick=False)
drafts.review('[[items]]\nid = "any"\nname = "Any"\ntier = 1\nbonus = { attack = 1 }', "es")

used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
stdlib = next(path for path in sys.path if path.endswith(".zip"))
with (
    zipfile.ZipFile(stdlib) as plain,
    zipfile.ZipFile("/tmp/stdlib.zip", "w", zipfile.ZIP_DEFLATED) as compiled,
):
    for name in plain.namelist():
        if f"{stdlib}/{name}" in used:
            source = plain.extract(name, "/tmp/stdlib")
            py_compile.compile(source, f"{source}c", name, True, invalidation_mode=UNCHECKED)
            compiled.writestr(f"{name}c", Path(f"{source}c").read_bytes())
        else:
            compiled.writestr(name, plain.read(name))
