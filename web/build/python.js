// Packs the Python that runs on the device: Pyodide, and only the modules in use, precompiled by Pyodide itself.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync, zlibSync } from "fflate";
import { loadPyodide } from "pyodide";

const PYODIDE = join(import.meta.dirname, "../node_modules/pyodide");
const LIBRARY = join(import.meta.dirname, "../generated/charset_normalizer");
const DEVICE_PARTS = /^(\w+\.py|(bigtwo|badugi|compiled|bots|analysis|table|app)\/.*\.(py|txt|bin|wasm))$/;
const FETCHED_ON_DEMAND = /\.(bin|wasm)$/;
const HOST_ONLY = new Set([
  "__main__.py",
  "folders.py",
  "compiled/native.py",
  "analysis/bigtwo/puzzle_maker.py",
]);

export const digest = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

async function compile(source, parts) {
  const pyodide = await loadPyodide({ indexURL: PYODIDE });
  for (const part of parts.filter((name) => !FETCHED_ON_DEMAND.test(name))) {
    pyodide.FS.mkdirTree(`/app/twobad/${part}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/app/twobad/${part}`, readFileSync(join(source, part)));
  }
  pyodide.FS.mkdirTree("/app/charset_normalizer");
  for (const name of filesUnder(LIBRARY)) {
    pyodide.FS.writeFile(`/app/charset_normalizer/${name}`, readFileSync(join(LIBRARY, name)));
  }
  pyodide.runPython(readFileSync(join(import.meta.dirname, "precompile.py"), "utf8"));
  // Deflated whole, which is smaller, and the browser inflates it much faster than a script or Python does.
  // A fixed date, so that the same source gives the same release.
  const stored = (path) => zipSync(unzipSync(pyodide.FS.readFile(path)), { level: 0, mtime: "2020-01-02" });
  const repack = (path) => zlibSync(stored(path), { level: 9 });
  return { stdlib: repack("/stdlib.zip"), twobad: repack("/twobad.zip") };
}

/** For each of a Master's weights, the bot that it belongs to if a later version has replaced that bot. */
function replacedBots(weights) {
  const owners = weights.map((path) => path.match(/^bots\/(\w+)\/master(\d+)\//)?.slice(1) ?? []);
  return owners.map(([game, version]) =>
    owners.some(([other, later]) => other === game && +later > +version) ? `${game}/master@${version}` : null,
  );
}

/** Writes the files into `out` under names that hold their hashes, and returns where each one is. */
export async function packPython(source, out) {
  const parts = filesUnder(source).filter((name) => DEVICE_PARTS.test(name) && !HOST_ONLY.has(name));
  const { stdlib, twobad } = await compile(source, parts);
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  const put = (name, bytes) => {
    const file = name.replace(/\.(\w+)$/, `-${digest(bytes)}.$1`);
    writeFileSync(join(out, file), bytes);
    return { file, size: bytes.length };
  };
  const fromPyodide = (name, as) => put(as, readFileSync(join(PYODIDE, name)));
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const weights = parts.filter((name) => FETCHED_ON_DEMAND.test(name));
  const replaced = replacedBots(weights);
  return {
    // Not .mjs: some static hosts serve that with a type that browsers refuse to run.
    loader: fromPyodide("pyodide.mjs", "pyodide.js"),
    runtime: fromPyodide("pyodide.asm.mjs", "runtime.js"),
    wasm: fromPyodide("pyodide.asm.wasm", "python.wasm"),
    stdlib: put("stdlib.zlib", stdlib),
    twobad: put("twobad.zlib", twobad),
    lock: { info, packages: {} },
    weights: Object.fromEntries(
      weights.map((name, i) => [
        name,
        { ...put(name.replaceAll("/", "-"), readFileSync(join(source, name))), replaced: replaced[i] },
      ]),
    ),
  };
}
