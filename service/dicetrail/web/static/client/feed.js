// Following a trail's Server-Sent Events. EventSource cannot send a token in a header, so they are read with fetch.

import { backoff, parsed, pause } from "./connection.js";
import { Problem } from "./errors.js";
import { brokenLink } from "./reader.js";

/** @import { Reader } from "./reader.js" */
/** @import { FeedSettings } from "./types.js" */

// The service speaks every 15 seconds, so a longer silence is a dead connection.
const SILENCE = 40;
// How many records' hashes are kept, to find where a changed history parts from the one that was seen.
const REMEMBERED = 1000;

/**
 * The data of each event. A `problem` event is thrown.
 * @param {AsyncIterable<string>} chunks
 */
async function* events(chunks) {
  let pending = "";
  for await (const chunk of chunks) {
    pending += chunk;
    if (!chunk.includes("\n")) continue;
    const blocks = pending.split("\n\n");
    pending = blocks.pop() ?? "";
    for (const block of blocks) {
      const data = block.split("\n").find((line) => line.startsWith("data:"));
      if (!data) continue;
      if (block.startsWith("event: problem")) throw new Problem(parsed(data.slice(5)));
      yield parsed(data.slice(5));
    }
  }
}

/**
 * The index of the first record that the trail no longer has as it was seen; `cursor` if it has them all.
 * @param {Reader} reader
 * @param {Map<number, string>} seen
 * @param {number} cursor
 */
async function firstLost(reader, seen, cursor) {
  const { length } = await reader.get("");
  let index = Math.min(cursor, length, ...seen.keys());
  for await (const { proof } of reader.records(index, cursor)) {
    if (proof.hash !== seen.get(index)) break;
    index++;
  }
  return index;
}

/** @param {number} index */
const warn = (index) => console.warn(`dicetrail: the trail has lost its records from ${index} on.`);

/**
 * @param {Reader} reader
 * @param {FeedSettings} settings
 */
export async function* follow(reader, { cursor, signal, onLive, onHistoryChanged = warn }) {
  /** @type {Map<number, string>} */
  const seen = new Map();
  /** @type {Problem | undefined} A sign that the history has changed, still to be looked into. */
  let sign;
  for (let failures = 0; !signal?.aborted;) {
    let [status, problem] = [0, /** @type {Problem | undefined} */ (undefined)];
    try {
      if (cursor === undefined) {
        const trail = await reader.get("");
        cursor = Number(trail.length);
        seen.set(cursor - 1, trail.head);
      }
      if (sign) {
        const lost = await firstLost(reader, seen, cursor);
        if (lost === cursor && sign.code === "broken_link") throw sign;
        if (lost < cursor) onHistoryChanged(lost);
        for (const index of seen.keys()) if (index >= lost) seen.delete(index);
        [cursor, sign] = [lost, undefined];
      }
      /** @param {Response} response */
      const onResponse = (response) => (status = response.status) === 200 && onLive?.(true);
      const path = `${reader.path("events")}?cursor=${cursor}`;
      if (signal?.aborted) return;
      for await (const served of events(
        reader.connection.stream("GET", path, { signal, timeout: SILENCE, onResponse }),
      )) {
        const record = await reader.checkedAt(served, cursor);
        if (seen.has(cursor - 1) && seen.get(cursor - 1) !== record.proof.previous_hash) {
          sign = brokenLink(record);
          break;
        }
        seen.delete(cursor - REMEMBERED);
        seen.set(cursor++, record.proof.hash);
        failures = 0;
        if (signal?.aborted) return;
        yield record;
        if (record.operation === "trail.close") return;
      }
      if (status === 204) return;
    } catch (error) {
      if (!(error instanceof Problem && (error.passing || error.code === "history_changed"))) throw error;
      problem = error;
      if (!error.passing) sign = error;
    }
    if (signal?.aborted) return;
    onLive?.(false);
    await pause(backoff(++failures, problem), signal);
  }
}
