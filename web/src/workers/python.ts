// Runs the twobad package in Pyodide, and answers the same messages as the server.
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideInterface } from "pyodide";
import files from "../../generated/python.json";
import { checked, findSnapshot, keepSnapshot } from "../device/snapshot";

declare const self: DedicatedWorkerGlobalScope;

const address = (file: string) => new URL(file, self.location.href).href;
const fetchFile = self.fetch.bind(self);
const total = files.wasm.size + files.stdlib.size + files.twobad.size;
let loaded = 0;
let reported = 0;

async function download(
  { file, size }: { file: string; size: number },
  cache: RequestCache = "default",
): Promise<ArrayBuffer> {
  const response = await fetchFile(address(file), { cache });
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      loaded += chunk.length;
      const progress = Math.min(1, Math.floor((20 * loaded) / total) / 20);
      if (progress > reported) self.postMessage({ progress: (reported = progress) });
      stream.enqueue(chunk);
    },
  });
  const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (content.byteLength === size) return content;
  if (cache === "reload") throw new Error(`${file} was cut short`);
  return download({ file, size }, "reload");
}

/** The offline copy is known to be whole, so it is used as it is read. */
async function open(wanted: { file: string; size: number }): Promise<ReadableStream<BufferSource>> {
  const kept = await self.caches?.match(address(wanted.file), { ignoreVary: true }).catch(() => undefined);
  return (kept ?? new Response(await download(wanted))).body!;
}

const inflate = (packed: ReadableStream<BufferSource>) =>
  new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();

async function start(snapshot?: Promise<ArrayBuffer>): Promise<PyodideInterface> {
  // Pyodide only logs a failed download and then waits for ever, so its files are fetched here.
  const [wasm, stdlib, twobad, loader, runtime] = await Promise.all([
    open(files.wasm),
    open(files.stdlib).then(inflate),
    open(files.twobad).then(inflate),
    import(/* @vite-ignore */ address(files.loader.file)) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(/* @vite-ignore */ address(files.runtime.file)),
  ]);

  const headers = { "content-type": "application/wasm" };
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response(wasm, { headers }) : new Response(stdlib);
  const loading = loader.loadPyodide({
    indexURL: address("./"),
    packageBaseUrl: address("./"),
    createPyodideModule: runtime.default,
    lockFileContents: JSON.stringify(files.lock),
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  // `unpackArchive` would first have to import Python's own `zipfile`.
  const modules = unzipSync(new Uint8Array(twobad));
  const pyodide = await loading;
  for (const [path, content] of Object.entries(modules)) {
    pyodide.FS.mkdirTree(`/app/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`/app/${path}`, content);
  }
  return pyodide;
}

/** The snapshot is taken before any request, so it holds nothing of a player's. */
async function startAfresh(): Promise<PyodideInterface> {
  const pyodide = await start();
  pyodide.runPython("import sys; sys.path.insert(0, '/app'); import twobad.app; twobad.app.warm_up()");
  keepSnapshot(() => pyodide.makeMemorySnapshot()).catch(console.warn);
  return pyodide;
}

const weights = new Map(Object.entries(files.weights));

/** Trained bots' weights, and the compiled kernels, are fetched when Python first misses them. */
async function withWeights(pyodide: PyodideInterface, run: () => string): Promise<string> {
  try {
    return run();
  } catch (error) {
    const missing = [...weights].find(([path]) => String(error).includes(`/app/twobad/${path}'`));
    if (!missing) throw error;
    const content = await download(missing[1]);
    pyodide.FS.writeFile(`/app/twobad/${missing[0]}`, new Uint8Array(content));
    weights.delete(missing[0]);
    return withWeights(pyodide, run);
  }
}

try {
  const snapshot = await findSnapshot();
  if (snapshot) self.postMessage({ restoring: true });
  const pyodide = await (snapshot ? start(checked(snapshot)) : startAfresh());
  const answer: (request: string) => string = pyodide.pyimport("twobad.app").answer;
  self.onmessage = ({ data }: MessageEvent<string>) =>
    withWeights(pyodide, () => answer(data)).then(
      (reply) => self.postMessage({ reply }),
      // Python goes on after an exception of its own, unless that was for want of memory.
      (error) =>
        self.postMessage(
          error instanceof pyodide.ffi.PythonError && error.type !== "MemoryError"
            ? { bug: String(error) }
            : { failure: String(error) },
        ),
    );
  self.postMessage({ ready: true });
} catch (error) {
  self.postMessage({ failure: String(error) });
}
