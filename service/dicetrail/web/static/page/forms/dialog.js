// A form in a dialog, which stays open with all that was typed until the service accepts it.

import { h, problemLine } from "../dom.js";
import { onSeatChange, seat } from "../seat.js";
import { guarded } from "../service/guarded.js";
import { fieldGroup, foldedGroup } from "./fields.js";
import { requestShape } from "./schema.js";

/** @import { Fault, Fields } from "../../client/types.js" */
/** @import { Move } from "../play/types.js" */
/** @import { Field } from "./fields.js" */
/** @import { Shape } from "./schema.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} button
 * @property {string} [note]
 * @property {Shape} [shape]
 * @property {(Field | string)[]} [fields]
 * @property {(Field | string)[]} [more]
 * @property {Fields} [values]
 * @property {(values: Fields, changes: Fields) => unknown} submit `changes` are the values that the person changed.
 */

/**
 * Outline the fields that a refusal points to.
 * @param {HTMLElement} form
 * @param {Fault[]} faults
 */
function markFaults(form, faults) {
  const named = faults.flatMap(
    ({ pointer }) => pointer.split("/").filter((part) => part !== "character")[1] ?? [],
  );
  for (const field of form.querySelectorAll(":scope > .fields > *, :scope > details > .fields > *")) {
    field.classList.toggle("faulty", named.includes(field.getAttribute("data-member") ?? ""));
  }
}

/** @param {Question} question */
export function ask({ title, button, note, shape, fields = [], more = [], values = {}, submit }) {
  const [shown, folded] = [
    fieldGroup(fields, shape ?? null, values),
    foldedGroup("More", more, shape ?? null, values),
  ];
  const [problem, opener] = [problemLine(), document.activeElement];
  const place = opener?.closest("[tabindex='-1']");
  const onsubmit = guarded(problem, async () => {
    markFaults(form, []);
    try {
      await submit({ ...shown.read(), ...folded.changes() }, { ...shown.changes(), ...folded.changes() });
    } catch (/** @type {any} */ error) {
      markFaults(form, error.errors ?? []);
      throw error;
    }
    dialog.close();
  });
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const ending = h("div.ending", problem, h("div.row", h("button.primary", button), cancel));
  const form = h(
    "form",
    { onsubmit },
    h("h2", title),
    note && h("p.quiet.lines", note),
    shown.element,
    folded.element,
    ending,
  );
  // A field that is folded away cannot say what is wrong with it.
  form.addEventListener(
    "invalid",
    (/** @type {any} */ { target }) => target.closest("details")?.setAttribute("open", ""),
    true,
  );
  // What was filled in for one trail must not be sent to another.
  const [token, showing] = [seat?.token, new AbortController()];
  onSeatChange(() => seat?.token !== token && dialog.close(), showing.signal);
  function onclose() {
    showing.abort();
    dialog.remove();
    if (!opener?.isConnected && place instanceof HTMLElement && !document.querySelector("dialog[open]")) {
      place.focus({ preventScroll: true });
    }
  }
  const dialog = h("dialog.card.form", { "aria-label": title, onclose }, form);
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Make a move: at once, or from its form. Resolves when the form is open.
 * @param {string} game
 * @param {Move} move
 * @param {(request: Fields) => Promise<unknown>} send
 * @param {string} [who] Whose move it is, for the form's title.
 */
export async function make(game, move, send, who) {
  const { label, operation, request, fields, more, note, toRequest = (values) => values } = move;
  if (!fields) return void (await send({ ...request }));
  /** @param {Fields} values */
  function submit(values) {
    const given = Object.entries(toRequest(values)).filter(([, value]) => value != null);
    return send({ ...request, ...Object.fromEntries(given) });
  }
  const shape = await requestShape(game, operation);
  ask({
    title: who ? `${who}: ${label}` : label,
    button: move.button ?? label,
    note,
    shape,
    fields,
    more,
    submit,
  });
}
