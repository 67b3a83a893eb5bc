// node build.mjs FOLDER ARCHIVE...
// Fills a folder of the site with the scripts, Pyodide, and the Python of the given wheels and zips.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { loadPyodide, version } from "pyodide";

const [folder, ...archives] = process.argv.slice(2);
const FETCHED = ["pyodide.asm.wasm", "pyodide-lock.json"];

function copyPyodide() {
  const name = `pyodide-${version}`;
  for (const file of [...FETCHED, "pyodide.mjs", "pyodide.asm.mjs"]) {
    cpSync(join("node_modules/pyodide", file), join(folder, name, file));
  }
  return name;
}

/** Gives the names of two zips: the given archives as one, and Python's standard library. */
async function packPython() {
  const python = await loadPyodide();
  for (const archive of archives) {
    python.unpackArchive(new Uint8Array(readFileSync(archive)), "zip", { extractDir: "/library" });
  }
  try {
    python.runPython(readFileSync("python/precompile.py", "utf8"));
  } catch (error) {
    // Node would bury Python's traceback under a line of Pyodide's source.
    console.error(error.message);
    process.exit(1);
  }
  return ["library", "stdlib"].map((stem) => {
    const zip = python.FS.readFile(`/tmp/${stem}.zip`);
    // A browser's cache can then never pair new scripts with an old library.
    const name = `${stem}-${createHash("sha256").update(zip).digest("hex").slice(0, 12)}.zip`;
    writeFileSync(join(folder, name), zip);
    return name;
  });
}

function writeLicences() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const notices = Object.entries(packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path, { version, license }]) => {
      const { name, homepage } = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
      const files = readdirSync(path).filter((file) => /^licen[cs]e/i.test(file));
      const texts = files.map((file) => readFileSync(join(path, file), "utf8"));
      return [`${name} ${version} (${license}) ${homepage ?? ""}`, ...texts].join("\n\n");
    });
  const python = "The licence of each Python package is in its .dist-info, in the library's zip.";
  writeFileSync(join(folder, "licences.txt"), [python, ...notices].join("\n\n----\n\n"));
}

const pyodide = copyPyodide();
const [library, stdlib] = await packPython();
const bytes = [library, stdlib, ...FETCHED.map((file) => join(pyodide, file))]
  .map((file) => statSync(join(folder, file)).size)
  .reduce((sum, size) => sum + size);
writeLicences();
await build({
  entryPoints: ["src/play.tsx", "src/workshop.tsx", "src/worker.ts", "src/live.css"],
  outdir: folder,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  define: { BUILT: JSON.stringify({ pyodide, library, stdlib, bytes }) },
});
