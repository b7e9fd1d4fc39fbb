import { el, fill } from "./dom.js";
import { explain } from "./explain.js";

/** @import { Spot } from "./protocol.js" */
/** @import { App, State, View } from "./state.js" */

/**
 * A text box for a part of the spot. Enter or leaving it makes the edit, if Python can read it.
 * If not, the text stays with the reason beside it, and the spot keeps its last good value.
 * Escape puts that value back.
 * @param {App} app
 * @param {object} options
 * @param {string} options.label
 * @param {(state: State) => string} options.name Its key among the errors.
 * @param {(state: State) => string} options.value
 * @param {(text: string, typedIn: View) => Partial<Spot>} options.change
 * @param {Partial<View>} [options.view] What to look at after the edit.
 * @param {string} [options.placeholder]
 * @param {string} [options.meaning] Explains the label.
 * @param {boolean} [options.hideLabel]
 * @param {boolean} [options.keepsLines] For pasted files, whose line ends an input would drop.
 */
export function textField(
  app,
  { label, name, value, change, view, placeholder, meaning, hideLabel, keepsLines },
) {
  const input = el(keepsLines ? "textarea" : "input", {
    ...(keepsLines ? { rows: 1 } : { type: "text" }),
    "aria-label": label,
    placeholder: placeholder ?? null,
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const message = el("div", { class: "error", role: "alert" });
  const { drafts } = app;

  function draw() {
    const key = name(app.state);
    const good = value(app.state);
    if (drafts.get(key)?.replaces !== good) drafts.delete(key);
    const draft = drafts.get(key);
    const text = draft?.text ?? good;
    const error = draft?.error || app.state.errors[key] || "";
    if (input.value !== text) input.value = text;
    if (message.textContent !== error) message.textContent = error;
    fill(input, { "aria-invalid": error ? "true" : null, "data-settled": !draft });
  }

  async function apply() {
    const key = name(app.state);
    const draft = drafts.get(key);
    if (!draft) return;
    const { spot, view: typedIn } = app.state;
    const changes = () => change(draft.text.trim(), typedIn);
    const answer = await app.ask("read", { spot: { ...spot, ...changes() } });
    if (drafts.get(key) !== draft) return;
    draft.error =
      answer?.errors[key] ?? (answer && !("players" in answer) ? answer.errors.spot : "");
    if (!draft.error) {
      drafts.delete(key);
      app.edit(changes(), { view }); // afresh, so as to keep any edit that came in meanwhile
      if (answer && "players" in answer) app.update({ reading: answer });
    }
    draw();
  }

  function commit() {
    app.typed = Promise.all([app.typed, apply()]).then(() => {});
  }

  fill(input, {
    oninput() {
      const replaces = value(app.state);
      if (input.value === replaces) drafts.delete(name(app.state));
      else drafts.set(name(app.state), { text: input.value, replaces, error: "" });
      draw();
    },
    onblur: commit,
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key === "Enter" && !event.isComposing) {
        event.preventDefault();
        commit();
      }
      if (event.key === "Escape" && drafts.delete(name(app.state))) draw();
    },
  });
  app.subscribe(["spot", "view", "reading", "errors"], draw);
  const title = el("span", { class: "label" }, label);
  if (meaning) explain(input, meaning);
  return el("div", { class: "field" }, el("label", {}, !hideLabel && title, input), message);
}
