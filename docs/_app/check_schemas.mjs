// node check_schemas.mjs FOLDER
// Compiles each JSON Schema of a folder with Ajv at its strictest, as a client's own code might.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";

const [folder] = process.argv.slice(2);
const names = readdirSync(folder).filter((name) => name.endsWith(".schema.json"));
assert(names.includes("pack.schema.json") && names.includes("effect.schema.json"));
for (const name of names) {
  const schema = JSON.parse(readFileSync(join(folder, name), "utf8"));
  const Dialect = schema.$schema.includes("draft-07") ? Ajv : Ajv2020;
  assert.doesNotThrow(() => new Dialect({ strict: true }).compile(schema), name);
  // Generators of models drop the fields that a schema does not list, unless it says this.
  if (name === "effect.schema.json") assert(schema.$defs.CustomWord.additionalProperties === true);
}
