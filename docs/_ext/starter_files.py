"""A ``literalinclude`` of a file that ``dotarules new swamp`` writes."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from dotarules_lab._commands.new import _starter
from sphinx.directives.code import LiteralInclude


class StarterFile(LiteralInclude):
    def run(self):
        # Not through the command, which refuses the name if a reader of the guide has that pack.
        text = _starter("swamp", "dotarules-swamp")[self.arguments[0]]
        self.options.setdefault("caption", f"`{self.arguments[0]}`")
        with TemporaryDirectory() as folder:
            path = Path(folder, "starter")
            path.write_text(text, encoding="utf-8")
            self.arguments = ["/" + os.path.relpath(path, self.env.srcdir)]
            return super().run()


def setup(app):
    app.add_directive("starter-file", StarterFile)
    return {"parallel_read_safe": True}
