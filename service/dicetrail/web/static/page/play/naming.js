// Keeping the names of new characters apart.

/** @import { Fields } from "../../client/types.js" */

/** @type {(name: string) => string} The service tells names apart by neither case, spacing nor "the". */
const nameKey = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("&", "and")
    .trim()
    .replace(/^the[\s_-]+|[\s_'’-]+/g, "");

/** @type {(name: string, names: string[]) => boolean} */
const isTaken = (name, names) => names.some((each) => nameKey(each) === nameKey(name));

/**
 * The sheet, numbered if its name is taken.
 * @param {Fields} sheet
 * @param {string[]} taken
 */
export function namedApart(sheet, taken) {
  const stem = sheet.name.replace(/ \d+$/, "");
  let name = sheet.name;
  for (let number = 2; isTaken(name, taken); number++) name = `${stem} ${number}`;
  return { ...sheet, name, text: sheet.text.replace(sheet.name, () => name) };
}

/** @type {(name: string | undefined, taken: string[]) => void} */
export function checkFree(name, taken) {
  if (name && isTaken(name, taken)) throw new Error(`Someone is already called ${name}.`);
}
