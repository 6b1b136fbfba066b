// Finding the records in a file, however it was saved.

import { isMember, isObject } from "./shape.js";

const MAX_DEPTH = 64;
// A browser frees short strings at once, but lets long ones pile up.
const PIECE_BYTES = 2 ** 15;

/** Input that is not JSON, or that holds no record. */
export class Unreadable extends Error {
  name = "Unreadable";
}

export const isStream = (input) =>
  input instanceof Blob || input instanceof ReadableStream || Boolean(input?.[Symbol.asyncIterator]);

/** The input in pieces, each text or bytes. */
async function* piecesOf(input) {
  if (input instanceof Blob) {
    for (let start = 0; start < input.size; start += PIECE_BYTES)
      yield new Uint8Array(await input.slice(start, start + PIECE_BYTES).arrayBuffer());
  } else if (input instanceof ReadableStream) {
    // Safari cannot iterate a stream.
    const reader = input.getReader();
    for (let read; !(read = await reader.read()).done; ) yield read.value;
  } else if (isStream(input)) yield* input;
  else if (input instanceof ArrayBuffer) yield new Uint8Array(input);
  else yield typeof input === "string" || input instanceof Uint8Array ? input : (JSON.stringify(input) ?? "");
}

/** The input's text, piece by piece. `onPiece` gets each as it came. */
async function* textsOf(input, onPiece) {
  let decoder;
  const decoded = (bytes) => {
    // PowerShell saves a command's output as UTF-16.
    const [first, second] = bytes ?? [];
    decoder ??= new TextDecoder(
      first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8",
      { fatal: true },
    );
    try {
      return decoder.decode(bytes, { stream: Boolean(bytes) });
    } catch {
      throw new Unreadable("This is not Unicode text.");
    }
  };
  for await (const piece of piecesOf(input)) {
    onPiece?.(piece);
    const text = typeof piece === "string" ? piece : decoded(piece);
    for (let start = 0; start < text.length; start += PIECE_BYTES) yield text.slice(start, start + PIECE_BYTES);
  }
  if (decoder) yield decoded();
}

const breaksIn = (text, place) => text.slice(0, place).split("\n").length - 1;

function closingQuote(text, opening) {
  let place = opening + 1;
  while (place < text.length && text[place] !== '"') place += text[place] === "\\" ? 2 : 1;
  return place;
}

/**
 * Where the object at `start` ends, and a key that it repeats: JSON.parse would keep the last in silence.
 * Undefined if the text ends first.
 */
function skim(text, start) {
  const open = [];
  let [lastString, repeatedKey] = ['""', null];
  for (let place = start; place < text.length; place++) {
    const mark = text[place];
    if (mark === '"') {
      const opening = place;
      place = closingQuote(text, opening);
      lastString = text.slice(opening, place + 1);
    } else if (mark === ":") {
      const key = lastString.includes("\\") ? JSON.parse(lastString) : lastString.slice(1, -1);
      if (open.at(-1)?.has(key)) repeatedKey ??= key;
      open.at(-1)?.add(key);
    } else if (mark === "{" || mark === "[") {
      if (open.push(mark === "{" ? new Set() : null) > MAX_DEPTH) throw new SyntaxError("it nests too deep");
    } else if (mark === "}" || mark === "]") {
      open.pop();
      if (!open.length) return { end: place + 1, repeatedKey };
    }
  }
}

/**
 * Each whole object of JSON Lines, of a run of pretty-printed objects, of an array or of Markdown. It returns where
 * the last one ended. `line` is the number of the text's first line, and `more` says whether text is still to come.
 */
function* documentsIn(text, line, more) {
  for (let end = 0; ; ) {
    let start = text.indexOf("{", end);
    if (start < 0 && more) return end;
    const between = text.slice(end, start < 0 ? undefined : start);
    // Words are passed over only beside a Markdown fence. \s takes in the byte order mark.
    const stray = /`|~~~/.test(between) ? -1 : between.search(/[^\s\x1e,[\]]/);
    if (stray >= 0) start = end + stray;
    if (start < 0) return end;
    let document;
    try {
      if (stray >= 0) throw new SyntaxError("a record begins with {");
      const skimmed = skim(text, start);
      if (!skimmed && more) return end;
      if (!skimmed) throw new SyntaxError("it is cut short");
      end = skimmed.end;
      document = { value: JSON.parse(text.slice(start, end)), repeatedKey: skimmed.repeatedKey };
    } catch (error) {
      throw new Unreadable(`What starts at line ${line + breaksIn(text, start)} is not JSON: ${error.message}.`);
    }
    yield document;
  }
}

async function* documents(texts) {
  let [text, line, enough] = ["", 1, 0];
  for await (const piece of texts) {
    text += piece;
    if (text.length < enough) continue;
    const end = yield* documentsIn(text, line, true);
    line += breaksIn(text, end);
    text = text.slice(end);
    // So that one long object is not skimmed again for every piece.
    enough = 2 * text.length;
  }
  yield* documentsIn(text, line, false);
}

/** Whether the fields selected beside a record's `json` say what it says. They are not signed. */
function agrees(selected, whole) {
  if (isObject(selected) && isObject(whole)) {
    return Object.entries(selected).every(([name, value]) => {
      const member = Object.hasOwn(whole, name) ? name : name.replace(/[A-Z]/g, (up) => `_${up.toLowerCase()}`);
      return Object.hasOwn(whole, member) ? agrees(value, whole[member]) : !isMember(member) || value === null;
    });
  }
  if (Array.isArray(selected) && Array.isArray(whole)) {
    return selected.length === whole.length && selected.every((item, place) => agrees(item, whole[place]));
  }
  return selected === whole;
}

/** The value if it is a record, or else those inside it: in a page, a problem or a GraphQL reply. */
function recordsIn(value) {
  if (Array.isArray(value)) return value.flatMap(recordsIn);
  if (!isObject(value)) return [];
  if (isObject(value.json) && agrees(value, value.json)) return [value.json];
  if (["proof", "result", "draws", "json"].some((name) => name in value)) return [value];
  return recordsIn(Object.values(value));
}

/** Every `{record, repeatedKey}` in the input, as it is read. What holds no record is taken for one itself. */
export async function* readRecords(input, onPiece) {
  for await (const { value, repeatedKey } of documents(textsOf(input, onPiece))) {
    const inside = repeatedKey === null ? recordsIn(value) : [value];
    const emptyPage = Array.isArray(value.records) && !value.records.length;
    for (const record of inside.length || emptyPage ? inside : [value]) yield { record, repeatedKey };
  }
}
