// The fields of a form, each drawn to suit what it asks for.

import { button, fill, h } from "../dom.js";
import { number } from "../words.js";
import { fileChooser } from "./file.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Choice, Field } from "../play/types.js" */

/** @typedef {{element: HTMLElement, read: () => any}} Control */
/** @typedef {(field: Field, value: any) => Control} Drawing */

const LONGEST_LINE = 200;
// A text that may be this long is often in a file.
const FILE_LENGTH = 50_000;
const MOST_TILES = 30;
// A phone's number pad may have no minus sign, so a range this short that reaches below 0 gets a menu.
const SHORT_RANGE = 6;

let lastId = 0;

/** @type {(one: any, other: any) => boolean} */
export const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/** @type {Drawing} */
function menu({ label, choices = [], description = "", required, value: usual }, value) {
  /** @type {Choice[]} */
  const all = required || usual != null ? choices : [{ value: null, label: "—" }, ...choices];
  const select = h("select");
  let heading = select;
  for (const { label, group } of all) {
    if (group && group !== heading.label) select.append((heading = h("optgroup", { label: group })));
    heading.append(h("option", label));
  }
  const place = all.findIndex((each) => same(each.value, value));
  select.selectedIndex = Math.max(0, place);
  const element = h(heading === select ? "label" : "label.wide", { title: description }, label, select);
  return { element, read: () => all[select.selectedIndex]?.value };
}

/** @type {Drawing} */
function tiles({ label, choices = [], several }, value) {
  const [name, picked] = [`tiles-${++lastId}`, several ? (value ?? []) : [value]];
  const inputs = choices.map((each) =>
    h("input", {
      name,
      type: several ? "checkbox" : "radio",
      checked: picked.some((/** @type {any} */ one) => same(one, each.value)),
    }),
  );
  const labels = inputs.map((input, place) => h("label.choice", input, choices[place].label));
  const chosen = () => choices.filter((_, place) => inputs[place].checked).map((each) => each.value);
  return {
    element: h("fieldset.tiles", h("legend", label), labels),
    read: () => (several ? chosen() : chosen()[0]),
  };
}

/** @type {Drawing} */
function tick({ label, description = "" }, value) {
  const input = h("input", { type: "checkbox", checked: Boolean(value) });
  return { element: h("label.choice", { title: description }, input, label), read: () => input.checked };
}

/** @type {Drawing} */
function box({ label, type, description = "", required = false, suggestions, min, max }, value) {
  const numeric = type !== "text";
  const long = !numeric && (max ?? 0) > LONGEST_LINE;
  const input = h(long ? "textarea" : "input", { value: value ?? "", required, autocomplete: "off" });
  const step = type === "integer" ? "1" : "any";
  if (numeric) Object.assign(input, { type: "number", min: min ?? "", max: max ?? "", step });
  else if (max) input.maxLength = max;
  const list = suggestions && h("datalist", { id: `suggestions-${++lastId}` });
  if (list) {
    input.setAttribute("list", list.id);
    input.onfocus = () =>
      fill(
        list,
        suggestions?.map((value) => h("option", { value })),
      );
  }
  const element = h(`label.${numeric ? "narrow" : long ? "whole" : ""}`, { title: description }, label, input, list);
  return {
    element: long && Number(max) >= FILE_LENGTH ? h("div.whole", element, fileChooser(input)) : element,
    read: () => (input.value.trim() ? (numeric ? input.valueAsNumber : input.value.trim()) : null),
  };
}

/** @type {Drawing} */
function integer(field, value) {
  const { min = -Infinity, max = Infinity } = field;
  if (min >= 0 || max - min > SHORT_RANGE) return box(field, value);
  const choices = Array.from({ length: max - min + 1 }, (_, place) => max - place).map((each) => ({
    value: each,
    label: each > 0 ? `+${each}` : each ? number(each) : "None",
  }));
  return menu({ ...field, choices }, value);
}

/** @type {Drawing} One object, such as a weapon. It is null while its first member is required and empty. */
function object({ label, fields = [], required }, value) {
  const [first, ...rest] = fields;
  const start = value ?? {};
  const members = fieldGroup([{ ...first, label, required }, ...rest], start, "Details");
  function read() {
    const values = members.read();
    if (first.required && values[first.name] === null) return null;
    // What was filled in for one name does not hold for another. The service sees to that if it filled it in.
    const kept = same(values.name, start.name) || start.filled_for ? start : {};
    const whole = { ...kept, ...values };
    return Object.values(whole).some((each) => each !== null && !same(each, [])) ? whole : null;
  }
  return { element: h("div.entry-fields", members.elements), read };
}

/** @type {Drawing} */
function list({ label, description = "", fields = [], required }, value) {
  /** @type {Set<Control>} */
  const rows = new Set();
  const body = h("div.rows");
  /** @param {any} value */
  function add(value) {
    const row = control(fields[0], value);
    const remove = () => {
      rows.delete(row);
      element.remove();
      adder.focus();
    };
    const element = h("div", row.element, button("✕", remove, { "aria-label": `Remove from ${label}` }));
    rows.add(row);
    body.append(element);
    return element;
  }
  const adder = button("Add", () => add(null).querySelector("input, select").focus(), {
    "aria-label": `Add to ${label}`,
  });
  for (const each of value?.length ? value : required ? [null] : []) add(each);
  return {
    element: h("fieldset.list", { title: description }, h("legend", label), body, adder),
    read: () => [...rows].map((row) => row.read()).filter((each) => each !== null),
  };
}

/** @type {Drawing} A list of names, each with its value. */
function map({ fields = [], ...field }, value) {
  /** @type {Field[]} */
  const pair = [
    { name: "name", label: "Name", type: "text", required: true },
    { ...fields[0], name: "value", label: "Value" },
  ];
  const { element, read } = list(
    { ...field, fields: [{ name: field.name, label: "Name", type: "object", fields: pair }] },
    Object.entries(value ?? {}).map(([name, value]) => ({ name, value })),
  );
  return {
    element,
    read: () => Object.fromEntries(read().map((/** @type {Fields} */ { name, value }) => [name, value])),
  };
}

/** @type {Record<Field["type"], Drawing>} */
const DRAWINGS = { choice: menu, boolean: tick, text: box, number: box, integer, object, list, map };

/** @type {(field: Field, value: any, leading?: boolean) => Control} A form's leading choice is laid out to be tapped. */
function control(field, value, leading = false) {
  const { choices, several, required } = field;
  const few = choices && choices.length <= MOST_TILES && !choices[0]?.group;
  return (several || (leading && required && few) ? tiles : DRAWINGS[field.type])(field, value);
}

/**
 * Controls for some fields. Those that are seldom needed are folded away, and drawn when they are first unfolded.
 * @param {Field[]} fields
 * @param {Fields} [values] What they start as, if not their own values.
 * @param {string} [summary]
 */
export function fieldGroup(fields, values = {}, summary = "More") {
  /** @type {{field: Field, read: () => any, began: any}[]} */
  const controls = [];
  /** @param {Field[]} some */
  const row = (some) =>
    h(
      "div.row.fields",
      some.map((field) => {
        const value = field.name in values ? values[field.name] : field.value;
        const { element, read } = control(field, value, field === fields[0] && "pointer" in field);
        element.dataset.member = field.name;
        controls.push({ field, read, began: read() });
        return element;
      }),
    );
  const [shown, rare] = [row(fields.filter(({ more }) => !more)), fields.filter(({ more }) => more)];
  const ontoggle = () => folded.children.length > 1 || folded.append(row(rare));
  const folded = h("details", { ontoggle, hidden: !rare.length }, h("summary", summary));
  /** @param {typeof controls[0]} each */
  const changed = ({ read, began }) => !same(read(), began);
  return {
    elements: [shown, folded],
    /** The values on show, and those folded away that were changed. An empty box has its field's own value. */
    read: () =>
      Object.fromEntries(
        controls
          .filter((each) => !each.field.more || changed(each))
          .map(({ field, read }) => [field.name, read() ?? field.value ?? null]),
      ),
    /** Only the values that were changed. */
    changes: () =>
      Object.fromEntries(controls.filter(changed).map(({ field, read }) => [field.name, read()])),
  };
}
