"""Publish the JSON Schemas, and TypeScript types generated from them, with the site.

To write them elsewhere, run ``python docs/_ext/json_schemas.py FOLDER``.
"""

import json
import re
import sys
from pathlib import Path

import dotarules as dr
from dotarules import effects as fx

#: Every kind of document. The schema of each also defines all that it can hold.
KINDS = [
    dr.Action,
    dr.Branch,
    dr.Catalog,
    dr.Correction,
    fx.Effect,
    dr.Ending,
    dr.Event,
    dr.Forecast,
    dr.Game,
    dr.Glossary,
    dr.Move,
    dr.NeedsRoll,
    dr.Option,
    dr.Refusal,
    dr.Retraction,
    fx.Status,
    dr.View,
]
TYPES_FILE = "dotarules.d.ts"
_PRIMITIVES = {"integer": "number", "string": "string", "boolean": "boolean", "null": "null"}


def file_of(kind):
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower() + ".schema.json"


def _type(schema):
    """Write a schema as a TypeScript type. It knows just the keywords that ours use."""
    match schema:
        case {"$ref": reference}:
            return reference.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": members}:
            return " | ".join(map(_type, members))
        case {"prefixItems": members}:
            return f"[{', '.join(map(_type, members))}]"
        case {"items": member}:
            return f"Array<{_type(member)}>"
        case {"properties": properties, "required": required}:
            lines = [
                f"  {key}{'' if key in required else '?'}: {_type(value)};\n"
                for key, value in properties.items()
            ]
            if schema.get("additionalProperties", True):
                lines.append("  [key: string]: unknown;\n")
            return "{\n" + "".join(lines) + "}"
        case {"additionalProperties": member}:
            return f"Record<string, {_type(member)}>"
        case {"pattern": pattern} if ":" in pattern:  # Then a pack's tag is never one of ours.
            return "`${string}:${string}`"
    return _PRIMITIVES[schema["type"]]


def typescript(schemas):
    definitions = {name: each for schema in schemas for name, each in schema["$defs"].items()}
    declarations = [
        f"/** {each['description']} */\nexport type {name} = {_type(each)};\n"
        for name, each in sorted(definitions.items())
    ]
    return "\n".join(["// Generated from the JSON Schemas of dotarules.\n", *declarations])


def write(folder):
    folder.mkdir(parents=True, exist_ok=True)
    schemas = {file_of(kind): dr.json_schema(kind) for kind in KINDS}
    published = schemas | {"pack.schema.json": dr.PackFile.json_schema()}
    texts = {name: json.dumps(schema, indent=2) + "\n" for name, schema in published.items()}
    for name, text in (texts | {TYPES_FILE: typescript(schemas.values())}).items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def setup(app):
    from sphinx.util.docutils import SphinxDirective

    class Links(SphinxDirective):
        def run(self):
            names = [*map(file_of, KINDS), TYPES_FILE]
            links = [f'- <a href="schemas/{name}"><code>{name}</code></a>\n' for name in names]
            return self.parse_text_to_nodes("".join(links))

    def publish(app, error):
        if error is None and app.builder.format == "html":
            write(Path(app.outdir, "schemas"))

    app.add_directive("json-schemas", Links)
    app.connect("build-finished", publish)
    return {"parallel_read_safe": True}


if __name__ == "__main__":
    write(Path(sys.argv[1]))
