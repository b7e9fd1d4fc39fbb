// Choosing or dropping hand histories, and sending them.

import { button } from "./controls.js";
import { el, fill, replace } from "./dom.js";
import { refusal } from "./study.js";

/** @import { Frame } from "./app.js" */
/** @import { Luck } from "./luck.js" */
/** @typedef {{ name: string, file: File }} Named */

/** As on the command line, a folder's hidden files are passed over. */
const HIDDEN = /\/(\.|__MACOSX\/)/;

/** @param {FileSystemEntry} entry @returns {Promise<Named[]>} */
async function filesBelow(entry) {
  if (entry.isFile) {
    const source = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => source.file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Named[][]} */
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} A hundred or so at a time. */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return found.flat();
    found.push(...(await Promise.all(some.map(filesBelow))));
  }
}

/** @param {File} file @returns {Named} */
function named(file) {
  return { name: file.webkitRelativePath || file.name, file };
}

/** @param {DataTransferItem} item @returns {Named[] | Promise<Named[]>} */
function dropped(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return filesBelow(entry);
  return file ? [named(file)] : [];
}

/**
 * Let `target` take dropped files.
 * @param {Luck} luck
 * @param {Frame} frame
 * @param {HTMLElement} target
 * @param {(key: string) => void} onRead
 */
export function fileIntake(luck, { connection, setup }, target, onRead) {
  const bar = el("progress", { "aria-label": "Reading" });
  const status = el("div", { class: "intake" });
  const cancel = () => {
    luck.state.job?.abort();
    luck.update({ job: null });
  };
  /** @param {string} why */
  const refuse = (why) => replace(status, refusal({ why }));

  /** @param {Named[]} given */
  async function send(given) {
    cancel();
    const files = given.filter(({ name }) => !HIDDEN.test(name));
    files.sort((a, b) => (a.name < b.name ? -1 : 1));
    const list = files.map(({ name, file }) => [name, file.size]);
    const first = `${JSON.stringify([list, luck.state.key])}\n`;
    const upload = new Blob([first, ...files.map(({ file }) => file)]);
    if (!files.length) return refuse("There is no file in that.");
    if (upload.size > setup.upload.bytes) {
      return refuse(`That is over ${setup.upload.text}: zip it, or use “simulate luck”.`);
    }
    const job = new AbortController();
    luck.update({ job });
    const stop = button("Cancel", cancel, { class: "button small" });
    replace(status, el("div", { class: "row", role: "status" }, bar, stop, "Reading hands…"));
    fill(bar, { value: null });
    const answer = await connection.ask("luck-read", upload, job.signal, (value, max) =>
      fill(bar, { value, max }),
    );
    if (job.signal.aborted) return;
    luck.update({ job: null });
    if (!answer) refuse("The files could not be sent. One may have changed: choose them again.");
    else if ("errors" in answer) replace(status, refusal(answer.errors));
    else onRead(answer.key);
  }
  luck.subscribe(["job"], ({ job }) => job || replace(status));

  /** @param {DragEvent} event */
  function hover(event) {
    event.preventDefault();
    target.classList.toggle("dropping", event.type === "dragover");
  }
  /** @param {DragEvent} event */
  function drop(event) {
    hover(event);
    Promise.all([...(event.dataTransfer?.items ?? [])].map(dropped)).then(
      (found) => send(found.flat()),
      (error) => refuse(`That folder could not be opened: ${error.message}`),
    );
  }
  fill(target, { ondragover: hover, ondragleave: hover, ondrop: drop });

  /** @param {string} title @param {boolean} isFolder @param {string} look */
  function chooser(title, isFolder, look) {
    const input = el("input", { type: "file", multiple: true, webkitdirectory: isFolder });
    input.hidden = true;
    input.onchange = () => {
      send([...(input.files ?? [])].map(named));
      input.value = ""; // so that the same files can be chosen again
    };
    return [button(title, () => input.click(), { class: look }), input];
  }
  const choosers = (look = "button") =>
    el(
      "div",
      { class: "row" },
      ...chooser("Choose files", false, look),
      ...chooser("Choose a folder", true, "button"),
    );
  return { status, choosers };
}
