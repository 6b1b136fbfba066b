// The request that a move comes to once its fields are filled in.

import { same } from "./fields.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Field } from "../play/types.js" */

/** @type {(step?: string) => boolean} */
const isEntry = (step = "") => /^\d+$/.test(step);

/** @type {(whole: Fields, part: Fields) => Fields} Objects are merged, and lists are appended. */
function merge(whole, part) {
  for (const [name, value] of Object.entries(part)) {
    const before = Object.hasOwn(whole, name) ? whole[name] : undefined;
    const merged = Array.isArray(value)
      ? [...(before ?? []), ...value]
      : value && typeof value === "object"
        ? merge(before ?? {}, value)
        : value;
    // A map's keys are whatever was typed, which may be `__proto__`.
    Object.defineProperty(whole, name, { value: merged, enumerable: true, writable: true });
  }
  return whole;
}

/**
 * @param {{request?: Fields, fields: Field[]}} move
 * @param {Fields} values By the fields' names. Any that are left out have their own values.
 */
export function requestOf(move, values) {
  const request = merge({}, move.request ?? {});
  /** @type {Map<string, Fields>} */
  const entries = new Map();
  /** @type {(steps: string[]) => Fields} The object at these steps of a pointer, made if need be. */
  const reached = (steps) =>
    steps.reduce((/** @type {any} */ outer, step, place) => {
      if (!isEntry(step)) return (outer[step] ??= isEntry(steps[place + 1]) ? [] : {});
      const path = steps.slice(0, place + 1).join("/");
      if (!entries.has(path)) outer.push(entries.set(path, {}).get(path));
      return entries.get(path);
    }, request);
  for (const field of move.fields) {
    const value = field.name in values ? values[field.name] : field.value;
    if (same(value, field.value) && !field.required) continue;
    if (value == null) merge(request, field.emptied ?? {});
    else if (field.pointer) {
      const steps = field.pointer.split("/").slice(1);
      merge(reached(steps.slice(0, -1)), { [steps[steps.length - 1]]: field.negated ? -value : value });
    } else for (const part of field.several ? value : [value]) merge(request, part);
  }
  return request;
}
