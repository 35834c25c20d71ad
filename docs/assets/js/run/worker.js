// Runs jobs in Pyodide, off the page's thread. python.js describes the messages.

import xz from "xz-decompress";
import * as runtime from "./runtime.js";

/** @typedef {import("./python.js").Job} Job */

const IMPORTS_NUMPY = /^[^#\n]*\b(import|from)\b[^#\n]*\bnumpy\b/m;
const MAX_OUTPUT_BYTES = 200_000; // from one run
const NO_SPACE = 51; // Emscripten's ENOSPC
const FOLDER = new URL("../python/", import.meta.url).href; // see `serve`
const realFetch = fetch;

/** @type {(message: import("./python.js").Message) => void} */
const send = postMessage;

/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {Uint8Array} Python's memory before any learner's code has run. */
let cleanMemory;
/** @type {(request: string) => string} */
let runJob; // from JSON to JSON
let hasNumpy = false;
let runs = 0;
/** The state to report if the present stage throws. */
let failureState = "offline";

/** @returns {Uint8Array} */
const memory = () => Reflect.get(python, "_module").HEAPU8;

/** Answer Pyodide's requests for files. @param {Record<string, ArrayBuffer>} files */
function serve(files) {
  globalThis.fetch = (request) => {
    const file = files[String(request).replace(FOLDER, "")];
    return file ? Promise.resolve(new Response(file)) : realFetch(request);
  };
}

/** @param {ArrayBuffer} source */
const importSource = (source) =>
  import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** @param {Record<string, ArrayBuffer>} files */
async function startPython(files) {
  // Where this fails, Pyodide itself only logs it, and then waits for ever.
  WebAssembly.instantiateStreaming = (_, imports) =>
    WebAssembly.instantiate(files["pyodide.asm.wasm"], imports).catch(
      (error) => {
        send({ state: "unable", last: true });
        throw error;
      },
    );
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importSource(files["pyodide.mjs"]);
  python = await loadPyodide({
    indexURL: FOLDER,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    createPyodideModule: (await importSource(files["pyodide.asm.mjs"])).default,
    stdin: () => null,
    jsglobals: {},
  });
  python.unpackArchive(files["checker.zip"], "zip", { extractDir: "/course" });
  runJob = python.runPython(`
    import sys
    sys.path.append("/course")
    sys.dont_write_bytecode = False  # every run imports its modules anew
    from snippets.exercises.grader.browser import answer
    answer
  `);
}

/** @param {string} wheel */
async function startNumpy(wheel) {
  // This links all of NumPy's compiled modules now, so that no later import
  // changes anything outside the memory that is put back after a run.
  await python.loadPackage(FOLDER + wheel, { messageCallback() {} });
  python.runPython("import numpy");
  hasNumpy = true;
}

/**
 * Return the contents of some files, by name.
 * @param {import("./runtime.js").File[]} files
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
async function contents(files) {
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    send({ progress: received / runtime.sizeOf(files) });
  };
  const named = files.map(async (file) => {
    const stream = (await runtime.cachedFile(file, count)).stream();
    const packed = file.address.endsWith(".xz");
    const body = packed ? new xz.XzReadableStream(stream) : stream;
    return [file.name, await new Response(body).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(named));
}

/** Start Python and NumPy as needed, and snapshot the memory. @param {boolean} numpy */
async function prepare(numpy) {
  if (python && (hasNumpy || !numpy)) return;
  send({ state: "loading" });
  const all = await runtime.runtimeFiles();
  const needed = all.filter((file) => runtime.isNumpy(file) ? numpy : !python);
  const files = await contents(needed);
  await runtime.pruneCache(all);
  send({ state: "starting" });
  failureState = "unable";
  serve(files);
  if (!python) await startPython(files);
  for (const { name } of needed.filter(runtime.isNumpy)) await startNumpy(name);
  cleanMemory = memory().slice();
}

/** Give a run an empty folder of its own, and its data files. */
async function enterFolder(/** @type {string[]} */ files) {
  const folder = `/tmp/run${++runs}`;
  python.FS.mkdir(folder);
  python.FS.chdir(folder);
  for (const address of files) {
    send({ state: "loading" });
    const bytes = await (await runtime.download(address)).arrayBuffer();
    const name = decodeURIComponent(address.replace(/.*\//, ""));
    python.FS.writeFile(name, new Uint8Array(bytes));
  }
}

/** Run a job, and return its last message. @param {Job} job */
function run(job) {
  let printed = 0;
  /** Each write is sent at once, since the program may hang after it. @param {string} name */
  function stream(name) {
    const decoder = new TextDecoder();
    /** @param {Uint8Array} bytes */
    function write(bytes) {
      const fits = bytes.slice(0, Math.max(0, MAX_OUTPUT_BYTES - printed));
      if (fits.length) send({ [name]: decoder.decode(fits, { stream: true }) });
      printed += bytes.length;
      if (printed > MAX_OUTPUT_BYTES) throw new python.FS.ErrnoError(NO_SPACE);
      return bytes.length;
    }
    return { write };
  }
  python.setStdout(stream("stdout"));
  python.setStderr(stream("stderr"));
  send({ state: "running" });
  const result = JSON.parse(runJob(JSON.stringify(job)));
  if (printed > MAX_OUTPUT_BYTES && !result.verdict) return { state: "capped" };
  return { state: result.error ? "error" : "done", ...result };
}

addEventListener("message", async (/** @type {MessageEvent} */ { data }) => {
  try {
    // Variables, patched modules, NumPy's options: all of Python's state is
    // in its memory, so putting that back leaves nothing of the last run.
    if (python) memory().fill(0, cleanMemory.length).set(cleanMemory);
    failureState = "offline";
    await prepare(data.numpy || IMPORTS_NUMPY.test(data.source));
    failureState = "offline";
    await enterFolder(data.files ?? []);
    failureState = "crashed";
    if (hasNumpy) python.runPython("numpy.random.seed()"); // was put back too
    send({ ...run(data), last: true });
  } catch (error) {
    const refused = error instanceof WebAssembly.CompileError;
    send({ state: refused ? "unable" : failureState, last: true });
  }
});
