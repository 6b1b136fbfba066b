// A form in a dialog, which stays open with all that was typed until the service accepts it.

import { h, problemLine } from "../dom.js";
import { onSeatChange, seat } from "../seat.js";
import { guarded } from "../service/guarded.js";
import { fieldGroup } from "./fields.js";
import { requestOf } from "./request.js";

/** @import { Fault, Fields } from "../../client/types.js" */
/** @import { Field, Move } from "../play/types.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} button
 * @property {string | null} [note]
 * @property {Fields} [request] The part of the request that is not asked for.
 * @property {Field[]} [fields]
 * @property {Fields} [values] What some of the fields start as.
 * @property {(request: Fields) => unknown} submit
 */

/**
 * Outline the fields that a refusal points to.
 * @param {HTMLElement} form
 * @param {Field[]} fields
 * @param {Fault[]} faults
 */
function markFaults(form, fields, faults) {
  const named = fields
    .filter(({ name, pointer }) =>
      faults.some((fault) => `${fault.pointer}/`.startsWith(`${pointer || `/${name}`}/`)),
    )
    .map(({ name }) => name);
  for (const field of form.querySelectorAll(":scope > .fields > *, :scope > details > .fields > *")) {
    field.classList.toggle("faulty", named.includes(field.getAttribute("data-member") ?? ""));
  }
}

/** @param {Question} question */
export function ask({ title, button, note, request, fields = [], values = {}, submit }) {
  const group = fieldGroup(fields, values);
  const [problem, opener] = [problemLine(), document.activeElement];
  const place = opener?.closest("[tabindex='-1']");
  const onsubmit = guarded(problem, async () => {
    markFaults(form, fields, []);
    try {
      await submit(requestOf({ request, fields }, { ...values, ...group.changes() }));
    } catch (/** @type {any} */ error) {
      markFaults(form, fields, error.errors ?? []);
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
    group.elements,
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
 * Make a move: from its form, or at once if there is nothing to ask or tell.
 * @param {Move} move
 * @param {(request: Fields) => Promise<unknown>} submit
 * @param {{values?: Fields, at_once?: boolean}} [shortcut]
 */
export async function make(move, submit, { values = {}, at_once } = {}) {
  const { label, character, group, fields, note } = move;
  if (at_once || !(fields.length || note)) return void (await submit(requestOf(move, values)));
  const who = group === "party" ? "The party" : character;
  ask({ ...move, title: who ? `${who}: ${label}` : label, button: move.button ?? label, values, submit });
}
