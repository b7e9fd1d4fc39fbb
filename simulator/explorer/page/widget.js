// The page in a notebook: questions go to the kernel, and the spot lives in the widget's traits.
// anywidget loads this file alone, so it can import nothing by name.

/**
 * @typedef {import("./protocol.js").Host} Host
 *
 * @typedef {object} Model anywidget's view of the Python object.
 * @property {(trait: string) => any} get
 * @property {(trait: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(message: object) => void} send
 * @property {(event: string, listener: (message: any) => void) => void} on
 * @property {(event: string, listener: (message: any) => void) => void} off
 */

const KERNEL_GONE = "comm_live_update comm:close";
const IMPORT = /^((?:import|export)\b[^;"]*)"\.\/([\w.-]+)"/gm;

/**
 * Import app.js from the modules' texts, with a blob's address in place of each name.
 * @param {Record<string, string>} texts
 * @returns {Promise<typeof import("./app.js")>}
 */
async function loadApp(texts) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @type {(name: string) => string} */
  const addressOf = (name) => {
    if (!(name in addresses)) {
      const text = texts[name].replace(IMPORT, (_, head, other) => `${head}"${addressOf(other)}"`);
      addresses[name] = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    }
    return addresses[name];
  };
  try {
    return await import(addressOf("app.js"));
  } finally {
    for (const address of Object.values(addresses)) URL.revokeObjectURL(address);
  }
}

/**
 * @param {Model} model
 * @returns {Host["send"]}
 */
function sender(model) {
  return (kind, body, signal, onProgress) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = crypto.getRandomValues(new Uint32Array(2)).join(); // views share one channel
      /** @param {{ id?: string, line: string }} message */
      const hear = (message) => {
        if (message.id !== id) return;
        const { progress, answer } = JSON.parse(message.line);
        if (progress) return onProgress?.(progress[0], progress[1]);
        stopListening();
        resolve(answer);
      };
      const cancel = () => {
        stopListening();
        reject(signal?.reason);
        model.send({ id });
      };
      const lose = () => {
        stopListening();
        reject(new Error("The kernel has gone."));
      };
      const stopListening = () => {
        model.off(KERNEL_GONE, lose);
        model.off("msg:custom", hear);
        signal?.removeEventListener("abort", cancel);
      };
      model.on(KERNEL_GONE, lose);
      model.on("msg:custom", hear);
      signal?.addEventListener("abort", cancel);
      model.send({ id, kind, body });
    });
}

/**
 * @param {Model} model
 * @returns {Host}
 */
function hostOf(model) {
  let address = model.get("_address");
  /** @type {(trait: string, value: unknown) => void} */
  const tell = (trait, value) => {
    model.set(trait, value);
    model.save_changes();
  };
  return {
    send: sender(model),
    address: () => model.get("_address"),
    setAddress: (text) => {
      address = text;
      tell("_address", text);
    },
    onAddress: (listener) =>
      model.on("change:_address", () => {
        const isFromOtherView = ![address, ""].includes(model.get("_address"));
        address = model.get("_address");
        if (isFromOtherView) listener();
      }),
    link: null,
    onSpot: (spot) => tell("_spot", structuredClone(spot)),
    onSpotFromPython: (listener) =>
      model.on("msg:custom", (message) => message.spot && listener(message.spot)),
  };
}

/** @param {{ model: Model, el: HTMLElement }} view */
async function render({ model, el }) {
  const frame = el.appendChild(document.createElement("div"));
  frame.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take the keys
  const shadow = frame.attachShadow({ mode: "open" }); // which keeps its styles out
  shadow.appendChild(document.createElement("style")).textContent = model.get("_sheet");
  const { mount } = await loadApp(model.get("_modules"));
  return mount(shadow.appendChild(document.createElement("div")), hostOf(model));
}

export default { render };
