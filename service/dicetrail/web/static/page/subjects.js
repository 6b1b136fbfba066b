// What the Check view is asked to check: files, pasted text, links, or this tab's trail.

import { Connection } from "../client/connection.js";
import { client, endsSeat, seat, seatName, TOKEN, trailName } from "./seat.js";
import { fetchRecord } from "./service/calls.js";
import { SETTINGS } from "./service/connection.js";
import { feed } from "./service/feed.js";

/**
 * @typedef {object} Subject
 * @property {() => Promise<unknown>} load Fetches the verifier's input.
 * @property {string} [token] The credential with which to have it replayed.
 * @property {boolean} [seated] Whether it is fetched with this tab's link.
 * @property {() => boolean} [isPublic] Whether the service showed the whole record with no credential.
 * @property {string} [name]
 * @property {string} [about]
 * @property {() => object[]} [held] Records that it must still hold.
 */

const ID = "[0-9a-f][0-9a-f-]{34,}[0-9a-f]";
const LINK = new RegExp(`(?:(?:https?://([^/\\s]+))?/(?:r|records)/|^\\s*(?=${ID}\\s*$))(${ID})`, "gm");

/**
 * @param {string} id
 * @param {string} host The one that its link names.
 * @returns {Subject}
 */
export function recordSubject(id, host = location.host) {
  /** @param {{status?: number}} error */
  function explain(error) {
    if (error.status !== 404 || host === location.host) throw error;
    throw new Error(
      `This server has no such record. The link leads to ${host}: open it, or paste its record.`,
    );
  }
  let isPublic = false;
  async function load() {
    // A link in a sentence may be opened with the sentence's full stop.
    const exact = new RegExp(ID).exec(id)?.[0] ?? id;
    const record = await fetchRecord(exact).catch(explain);
    isPublic = Boolean(record.request);
    if (isPublic || !client || !exact.startsWith(seat.trail)) return record;
    return fetchRecord(exact, seat.token).catch((error) => (endsSeat(error) ? record : Promise.reject(error)));
  }
  return { name: id, seated: true, load, isPublic: () => isPublic };
}

/**
 * A trail's export as it arrives, so that a long one is never held whole.
 * @param {string} trail
 * @param {string} token
 */
const exportOf = (trail, token) => new Connection({ ...SETTINGS, token }).stream("GET", `/v1/trails/${trail}/export`, {});

/** @type {(file: File) => Subject} */
export const fileSubject = (file) => ({ name: file.name, load: async () => file });

/**
 * Records, or else every link in the text. A link to a seat stands for that trail's export.
 * @param {string} text
 * @returns {Subject[]}
 */
export function textSubjects(text) {
  const whole = [{ load: async () => text }];
  if (/\{\s*"/.test(text)) return whole;
  const hosts = new Map([...text.matchAll(LINK)].map(([, host, id]) => [id, host]));
  const links = [...hosts].map(([id, host]) => recordSubject(id, host));
  for (const [token, trail] of text.matchAll(new RegExp(TOKEN, "g"))) {
    links.push({ name: `Trail ${trail}`, token, load: async () => exportOf(trail, token) });
  }
  return links.length ? links : whole;
}

/** @returns {Subject} */
export function auditSubject() {
  if (!client) {
    const why = seat?.ended ?? "An audit needs a link to the trail. Ask its game master for one.";
    return { load: () => Promise.reject(new Error(why)) };
  }
  /** @type {object[]} */
  let shown = [];
  return {
    name: `Audit of ${trailName(seat)}`,
    about: `Every record that ${seatName(seat)} may see, checked in this browser.`,
    seated: true,
    async load() {
      // Before the export is asked for, since what lands later may not be in it.
      shown = [...feed.lost, ...feed.records];
      return exportOf(seat.trail, seat.token);
    },
    held: () => shown,
  };
}
