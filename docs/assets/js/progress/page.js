// The page `progress`: an assignment, all stored code, saving and loading it,
// and the button that saves the course for reading offline.

import { make, part, saveAs } from "../dom.js";
import { downloadSize, isSaved, saveCourse } from "../offline/copy.js";
import { publication } from "../offline/register.js";
import { allWork, onAnyChange, storedWork, writeAll } from "../storage.js";
import { fileText, LoadError, MAX_BYTES, merged, readFile } from "./file.js";

/** Return one of the texts that stand hidden in progress.md. @param {string} name */
const message = (name) =>
  part(document.body, `[data-message="${name}"]`).textContent ?? "";

/** @param {HTMLElement} section @param {string} text */
const say = (section, text) =>
  part(section, "[role=status]").textContent = text;

/**
 * List only the named exercises, in place of all the tasks.
 * @param {HTMLElement} section @param {string[]} names
 */
function showAssignment(section, names) {
  const items = names.flatMap((name) => {
    const link = document.querySelector(
      `[data-task="exercise:${CSS.escape(name)}"]`,
    );
    const todo = make("small", "todo", ` ${message("todo")}`);
    link?.append(todo);
    const label = make("code", "", name);
    const absent = make("li", "", label, ` ${message("absent")}`);
    part(section, "ol").append(link?.closest("li") ?? absent);
    return link ? [{ key: `exercise:${name}`, todo }] : [];
  });
  document.querySelectorAll("details.tasks").forEach((fold) => fold.remove());
  section.hidden = false;
  const draw = () => {
    const work = allWork();
    for (const { key, todo } of items) todo.hidden = !!work[key]?.solved;
    const solved = items.filter(({ todo }) => todo.hidden).length;
    const count = message("count").replace("SOLVED", `${solved}`);
    say(section, count.replace("ALL", `${items.length}`));
  };
  onAnyChange(draw);
  draw();
}

function listCode() {
  const folds = Object.entries(allWork()).sort().flatMap(([key, work]) => {
    const all = [work.code ?? [], work.passed ?? [], work.aside ?? []].flat();
    const listings = [...new Set(all)]
      .map((code) => make("pre", "", make("code", "", code)));
    const title = make("summary", "", make("code", "", key));
    return listings.length ? [make("details", "code", title, ...listings)] : [];
  });
  part(document.body, ".stored-code").replaceChildren(...folds);
}

/** Connect the buttons that save and load work. @param {HTMLElement} section */
function connectFile(section) {
  const [name, picker] = section.querySelectorAll("input");
  const [area] = section.querySelectorAll("textarea");
  const learner = storedWork("learner", "name", () => {});
  const rememberName = () => learner.write({ answer: name.value });
  name.value ||= learner.read().answer ?? "";
  name.oninput = rememberName;

  /** @param {(text: string) => Promise<string> | string} deliver returns a message's name */
  async function save(deliver) {
    const { "learner:name": _, ...entries } = allWork();
    const isEmpty = !Object.keys(entries).length;
    const text = fileText(name.value.trim(), entries);
    say(section, message(isEmpty ? "empty" : await deliver(text)));
  }

  /** @param {Blob} file */
  async function load(file) {
    try {
      if (file.size > MAX_BYTES) throw new LoadError("large");
      const loaded = readFile(await file.text());
      const here = allWork();
      for (const [key, work] of Object.entries(loaded.entries)) {
        loaded.entries[key] = merged(here[key] ?? {}, work);
      }
      if (!writeAll(loaded.entries)) throw new LoadError("full");
      name.value ||= loaded.name;
      rememberName();
      say(section, message("loaded"));
    } catch (error) {
      const reason = error instanceof LoadError ? error.message : "damaged";
      say(section, message(reason));
    }
    picker.value = "";
  }

  part(section, ".save-work").onclick = () =>
    save((text) => {
      const file = new Blob([text], { type: "application/json" });
      const words = ["linreg-course", name.value.trim()].filter(Boolean);
      saveAs(URL.createObjectURL(file), `${words.join("-")}.json`);
      return "saved";
    });
  part(section, ".copy-work").onclick = () =>
    save((text) => {
      area.value = text;
      area.select();
      // Chat apps' browsers often refuse navigator.clipboard, but allow this.
      return document.execCommand("copy") ? "copied" : "selected";
    });
  part(section, ".load-work").onclick = () => picker.click();
  picker.onchange = () => picker.files?.length && load(picker.files[0]);
  part(section, ".paste-work").onclick = () =>
    area.value.trim()
      ? load(new Blob([area.value]))
      : say(section, message("paste"));
}

/** @param {HTMLElement} section */
async function connectOffline(section) {
  const [button] = section.querySelectorAll("button");
  const [bar] = section.querySelectorAll("progress");
  /** @param {string} state */
  const show = (state) => {
    section.dataset.offline = state;
    bar.hidden = state !== "saving";
    button.disabled = state !== "failed";
    say(section, message(state));
  };
  if (!publication || !navigator.serviceWorker) return show("unavailable");
  if (await isSaved()) return show("ready");
  button.onclick = async () => {
    show("saving");
    navigator.storage?.persist?.();
    try {
      await navigator.serviceWorker.ready;
      await saveCourse(publication, (share) => bar.value = share);
      show("ready");
    } catch {
      show("failed");
    }
  };
  const size = await downloadSize(publication).catch(() => 0);
  if (size) button.append(` (${(size / 1e6).toFixed(1)} MB)`);
  button.disabled = false;
}

export function mount() {
  const only = new URLSearchParams(location.search).get("only") ?? "";
  const names = [...new Set(only.split(/[\s,]+/).filter(Boolean))];
  if (names.length) showAssignment(part(document.body, ".assignment"), names);
  onAnyChange(listCode);
  listCode();
  connectFile(part(document.body, ".work-file"));
  connectOffline(part(document.body, ".offline"));
}
