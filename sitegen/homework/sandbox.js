// Runs one student's answers in the page's Python. sandbox.py starts it.
// Each line in is an answer and its inputs, and each line out is what it did.
// An answer may take this process over, so nothing here is secret or trusted.

const [loader, runtime, wheel, checker] = Deno.args;
const ignore = () => {};

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(loader);
const python = await loadPyodide({
  indexURL: `${runtime}/`,
  stdin: () => null,
  stdout: ignore,
  stderr: ignore,
  jsglobals: {},
});
await python.loadPackage(wheel, { messageCallback: ignore });
python.unpackArchive(Deno.readFileSync(checker), "zip", {
  extractDir: "/course",
});
/** @type {(request: string) => string} */
const run = python.runPython(`
  import json, math, os, shutil, sys
  import numpy
  sys.path.append("/course")
  from snippets.exercises.grader.observe import Task, observe
  shutil.rmtree("/course/snippets/exercises")  # which holds the solutions

  # Files outlast the memory, so after a change to one Python starts anew.
  changes = []
  def notice(event, arguments):
      if event == "open" and arguments[2] & (os.O_ACCMODE | os.O_CREAT):
          changes.append(event)
      if event.startswith("os.") and event != "os.listdir":
          changes.append(event)
  sys.addaudithook(notice)

  def run(request):
      task, source = json.loads(request)
      seen = observe(Task(*task), source, seconds=math.inf)
      return json.dumps([seen, bool(changes)])

  run
`);
Deno.permissions.revokeSync({ name: "read" });

/** @returns {Uint8Array} */
const memory = () => Reflect.get(python, "_module").HEAPU8;
const clean = memory().slice();

console.log("ready");
const input = Deno.stdin.readable.pipeThrough(new TextDecoderStream());
let request = "";
for await (const text of input) {
  request += text;
  if (!request.endsWith("\n")) continue;
  console.log(run(request));
  request = "";
  // As in the page, no answer finds anything left by the one before.
  memory().fill(0, clean.length).set(clean);
}
