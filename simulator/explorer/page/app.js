// The frame around the pages: which is open, its address, and what is said across the top.

import { DAMAGED, LATER, readAddress, writeAddress } from "./address.js";
import { button } from "./controls.js";
import { el, icon, replace } from "./dom.js";
import { tooltip } from "./explain.js";
import { handPage } from "./hand.js";
import { header, undoKeys } from "./header.js";
import { luckPage } from "./luck.js";
import { Connection } from "./requests.js";
import { shovePage } from "./shove.js";
import { Store } from "./store.js";

/** @import { Host, Setup } from "./protocol.js" */
/** @import { UndoStack } from "./undo.js" */

/**
 * @typedef {object} Frame What a page is given.
 * @property {Connection} connection
 * @property {HTMLElement} root
 * @property {Setup} setup
 * @property {(values: Record<string, string>, isNewStep: boolean) => void} remember Writes the address.
 * @property {(page: string, values: Record<string, string>, caution: string) => void} visit
 *   Follows a link, with any caution across the top. Back returns.
 *
 * @typedef {object} OpenPage It keeps its own state and undo while another page is shown.
 * @property {HTMLElement} element
 * @property {HTMLElement} settings Goes in the header, before Undo.
 * @property {HTMLElement} actions Goes in the header, after Link.
 * @property {UndoStack<any>} undoStack
 * @property {(values: Record<string, string> | null) => boolean} show
 *   Shows a link's values, or with null what the page holds. False if they make no sense.
 *
 * @typedef {{ name: string, title: string, open: (frame: Frame) => OpenPage }} Page
 * @typedef {Store<{ name: string, page: OpenPage | null, linkError: string }>} Shown
 */

/** @type {Page[]} */
const PAGES = [handPage, shovePage, luckPage];

/** @param {Connection} connection @param {Shown} shown @param {() => void} retry */
function notices(connection, shown, retry) {
  const lost = el("div", { class: "notice", role: "alert" });
  const advice = connection.host.link
    ? "Start it again with “simulate explore”"
    : "Check that the kernel is running";
  connection.subscribe(["isLost"], ({ isLost }) => {
    const text = `The explorer has lost its server, so the figures are out of date. Your spot is kept. ${advice}.`;
    replace(lost, isLost && text, isLost && button("Try again", retry, { class: "button small" }));
  });
  const link = el("div", { class: "notice", role: "alert" });
  const dismiss = () => shown.update({ linkError: "" });
  shown.subscribe(["linkError"], ({ linkError }) => {
    replace(
      link,
      linkError,
      linkError &&
        button(icon("close"), dismiss, { class: "button small quiet", "aria-label": "Dismiss" }),
    );
  });
  return [lost, link];
}

/**
 * Show the explorer in `parent`.
 * @param {HTMLElement} parent
 * @param {Host} host
 * @returns {() => void} Takes it away.
 */
export function mount(parent, host) {
  const connection = new Connection(host);
  /** @type {Shown} */
  const shown = new Store({
    name: PAGES[0].name,
    page: /** @type {OpenPage | null} */ (null),
    linkError: "",
  });
  /** @type {Map<string, OpenPage>} */
  const opened = new Map();
  /** @type {Setup | null} */
  let setup = null;
  // A link that could not be opened stays in the address until an edit, and behind Back after it.
  let isLinkRefused = false;

  /** @param {string} name @param {Record<string, string> | null} values @returns {string} Why not, if it fails. */
  function show(name, values) {
    const entry = PAGES.find((page) => page.name === name);
    if (!entry || !setup) return LATER;
    /** @type {Frame["remember"]} */
    const remember = (values, isNewStep) => {
      if (name !== shown.state.name || (isLinkRefused && !isNewStep)) return;
      isLinkRefused = false;
      const address = writeAddress(name, values);
      if (address !== host.address()) host.setAddress(address, isNewStep);
    };
    const page = opened.get(name) ?? entry.open({ connection, root, setup, remember, visit });
    opened.set(name, page);
    if (!page.show(values)) return DAMAGED;
    shown.update({ name, page });
    return "";
  }

  /** @type {Frame["visit"]} */
  function visit(page, values, caution) {
    host.setAddress(writeAddress(page, values), true);
    followAddress();
    if (caution) shown.update({ linkError: caution });
  }

  function followAddress() {
    if (!setup) return;
    const link = host.address()
      ? readAddress(host.address())
      : { page: shown.state.name, values: null };
    const linkError = "error" in link ? link.error : show(link.page, link.values);
    isLinkRefused = Boolean(linkError);
    shown.update({ linkError });
    if (!shown.state.page) show(shown.state.name, null);
  }

  async function start() {
    const answer = await connection.ask("setup", { game: null });
    if (!answer) return;
    if ("errors" in answer) {
      shown.update({ linkError: Object.values(answer.errors).join(" ") });
      return;
    }
    setup = answer;
    followAddress();
  }

  const main = el("main");
  const root = el("div", { class: "explorer", tabindex: -1 });
  root.append(
    // A page that is chosen before the set-up has come opens with it.
    header(root, host, PAGES, shown, (name) => (setup ? show(name, null) : shown.update({ name }))),
    ...notices(connection, shown, () => (setup ? show(shown.state.name, null) : start())),
    main,
    tooltip(root),
  );
  shown.subscribe(["page"], ({ page }) => replace(main, page?.element ?? null));
  const removal = new AbortController();
  // With a tab to itself, the page also takes the keys that are pressed while nothing has the focus.
  undoKeys(host.link ? document.body : root, shown, removal.signal);
  host.onAddress(followAddress);
  parent.append(root);
  start();
  return () => {
    removal.abort();
    root.remove();
  };
}
