// Reads calls as JSON from standard input. Prints the seconds that each takes through the JavaScript client,
// and by a bare fetch.

import { json } from "node:stream/consumers";
import { Client } from "../service/dicetrail/web/static/client.js";

/** @typedef {{url: string, token: ?string, name: string, path: string, recorded: boolean, bodies: object[]}} Calls */

const { url, token, name, path, recorded, bodies } = /** @type {Calls} */ (await json(process.stdin));
const client = new Client({ url, token: token ?? undefined });

/** @param {object} body */
const checked = (body) => (recorded ? client.call(name, body) : client.query(name, body));

/** @param {object} body */
async function bare(body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const reply = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

const pairs = [];
for (const body of bodies) {
  const pair = [];
  for (const send of [checked, bare]) {
    const started = performance.now();
    await send(body);
    pair.push((performance.now() - started) / 1000);
  }
  pairs.push(pair);
}
console.log(JSON.stringify(pairs));
