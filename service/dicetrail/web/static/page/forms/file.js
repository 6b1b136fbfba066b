// Filling a box from a file.

import { fill, h, problemLine } from "../dom.js";

/** @type {(file: File) => Promise<string>} Unlike `file.text()`, this heeds the mark at the start of UTF-16. */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });

/** @type {(file: File, most: number) => Promise<string>} */
async function checkedText(file, most) {
  const text = file.size > 4 * most ? null : await textOf(file);
  if (text === null || text.length > most) throw new Error(`${file.name} is too long for this box.`);
  if (text.includes("\ufffd") || text.includes("\0"))
    throw new Error(`${file.name} is not Unicode text. Save it as UTF-8; in Excel, as CSV UTF-8.`);
  return text;
}

/** @param {HTMLTextAreaElement} box If its form has an empty name, that becomes the file's. */
export function fileChooser(box) {
  const problem = problemLine();
  async function onchange() {
    const [file] = input.files;
    fill(problem);
    if (!file) return;
    try {
      box.value = await checkedText(file, box.maxLength);
      /** @type {HTMLInputElement | null | undefined} */
      const name = box.form?.querySelector("[data-member=name] input");
      if (name) name.value ||= file.name.replace(/\.[^.]*$/, "").slice(0, name.maxLength);
    } catch (/** @type {any} */ error) {
      fill(problem, error.message);
    }
  }
  const input = h("input", { type: "file", onchange });
  return [h("label", "Or choose its file", input), problem];
}
