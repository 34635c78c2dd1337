// Builds the whole app into the Python package: `node build/build.js [OUT]`.
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { digest, filesUnder, packPython } from "./python.js";

const root = join(import.meta.dirname, "..");
const source = join(root, "../src/twobad");
const out = resolve(process.argv[2] ?? join(source, "page"));
const generate = (name, value) => writeFileSync(join(root, "generated", name), JSON.stringify(value));
const hashOf = (folder) => filesUnder(folder).map((name) => digest(readFileSync(join(folder, name))));

const byLanguage = (part) =>
  Object.fromEntries(
    readdirSync(join(root, "src/locales")).map((file) => [
      file.replace(".json", ""),
      part(JSON.parse(readFileSync(join(root, "src/locales", file), "utf8"))),
    ]),
  );
generate(
  "languages.json",
  byLanguage((words) => words["language.name"]),
);
// The service worker words a notification while no page is open.
const isPushed = ([key]) => /^push\.|^game\.\w+$/.test(key);
generate(
  "pushed.json",
  byLanguage((words) => Object.fromEntries(Object.entries(words).filter(isPushed))),
);
generate("python.json", await packPython(source, join(root, ".python")));

// A release is named by a hash of all that goes into it.
generate("release.json", "");
const inputs = [
  hashOf(join(root, "src")),
  hashOf(join(root, "public")),
  readFileSync(join(root, "index.html"), "utf8"),
];
const release = digest(JSON.stringify(inputs) + readFileSync(join(root, "package-lock.json")));
generate("release.json", release);

await build({ root, logLevel: "warn", build: { outDir: out, emptyOutDir: true } });
cpSync(join(root, ".python"), join(out, "assets"), { recursive: true });
await build({
  root,
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  define: {
    SIZES: JSON.stringify(
      Object.fromEntries(filesUnder(out).map((file) => [file, statSync(join(out, file)).size])),
    ),
    RELEASE: JSON.stringify(release),
  },
  build: {
    outDir: out,
    emptyOutDir: false,
    lib: { entry: "src/workers/offline.ts", formats: ["iife"], name: "offline", fileName: () => "sw.js" },
  },
});
writeFileSync(join(out, "release.txt"), release);
