// The page in a browser's tab: questions go to the server, and the spot lives in the address.

import { mount } from "./app.js";

const TOO_LARGE = 413;

/** @type {import("./protocol.js").Host["send"]} */
async function send(kind, body, signal, onProgress) {
  const isUpload = body instanceof Blob;
  const response = await fetch(`${isUpload ? "upload" : "api"}/${kind}`, {
    method: "POST",
    headers: { "Content-Type": isUpload ? "application/octet-stream" : "application/json" },
    body: isUpload ? body : JSON.stringify(body),
    signal,
  });
  if (response.status === TOO_LARGE) {
    if (isUpload) return { errors: { spot: "These files are too large, or the disk is full." } };
    return { errors: { spot: "This spot is too large to send: shorten its ranges or notes." } };
  }
  if (!response.ok || !response.body) throw new Error(await response.text());

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const { progress, answer } = JSON.parse(line);
      signal?.throwIfAborted();
      if (!progress) return answer;
      onProgress?.(progress[0], progress[1]);
    }
  }
  throw new Error("The server stopped before it answered.");
}

mount(/** @type {HTMLElement} */ (document.getElementById("explorer")), {
  send,
  address: () => location.hash.slice(1),
  setAddress: (text, isNewStep) =>
    history[isNewStep ? "pushState" : "replaceState"](null, "", `#${text}`),
  onAddress: (listener) => addEventListener("hashchange", listener),
  link: () => location.origin + location.pathname + location.hash,
});
