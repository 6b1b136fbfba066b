// The dialect in which this browser's expressions are read, and its modifiers.

import { fill, h, options, problemLine } from "../dom.js";
import { thisBrowser } from "../memory.js";
import { query } from "../service/calls.js";
import { guarded } from "../service/guarded.js";
import { titled } from "../words.js";

/** @import { Fields } from "../../client/types.js" */

const choices = new EventTarget();

/** @returns {string} */
export const dialect = () => thisBrowser.get("dialect") ?? "standard";

/** @param {Fields[]} modifiers */
function modifierList(modifiers) {
  const spellings = new Map();
  for (const { spelling, meaning } of modifiers)
    spellings.set(meaning, [...(spellings.get(meaning) ?? []), spelling]);
  const rows = [...spellings].map(([meaning, each]) =>
    h("div", h("dt", h("code", each.join(" "))), h("dd", meaning)),
  );
  return h("dl.modifiers", rows);
}

/**
 * The choice of dialect, which follows one made in another view or tab. It asks the service only when it is opened.
 * @param {AbortSignal} [signal]
 * @returns {HTMLDetailsElement}
 */
export function notationHelp(signal) {
  const [summary, problem, body, about] = [h("summary"), problemLine(), h("div"), h("div")];
  /** @type {Fields[]} */
  let dialects = [];
  function onchange() {
    thisBrowser.set("dialect", select.value);
    choices.dispatchEvent(new Event("change"));
  }
  const select = h("select", { onchange });
  function show() {
    const chosen = dialects.find(({ name }) => name === dialect());
    select.value = dialect();
    fill(summary, "Notation: ", titled(dialect()));
    fill(about, chosen && [h("p.quiet", chosen.description), modifierList(chosen.modifiers)]);
  }
  const load = guarded(problem, async () => {
    ({ dialects } = await query("dice.catalogue"));
    fill(select, options(dialects.map(({ name }) => [name, titled(name)])));
    fill(body, h("div.row.fields", h("label", "Dialect", select)), about);
    show();
  });
  choices.addEventListener("change", show, { signal });
  addEventListener("storage", ({ key }) => key?.endsWith(".dialect") && show(), { signal });
  show();
  const help = h("details.notation", { ontoggle: () => help.open && load() }, summary, problem, body);
  return help;
}
