// Runs the JavaScript client for tests/clients/drivers.py: a line of JSON for each command, and one for its outcome.

import { createInterface } from "node:readline";
import { Client } from "../../service/dicetrail/web/static/client.js";

let client, notices, unknown, feed, settings;
const onRedraw = (record) => notices.push(["redraw", record.proof.index]);
const onHistoryChanged = (index) => notices.push(["history_changed", index]);

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

const commands = {
  connect(given) {
    const kept = new Map();
    const storage = { getItem: (name) => kept.get(name) ?? null, setItem: (name, text) => kept.set(name, text) };
    [settings, notices] = [{ ...given, onRedraw, storage }, []];
    commands.reload();
  },
  reload: () => void (client = new Client(settings)),
  in_tabs: (count) => Promise.all(Array.from({ length: count }, () => new Client(settings).roll("1d20"))),
  close: async () => void (await feed?.return()),
  notices: () => notices,
  key_source: () => client.keySource,
  resume: () => unknown.resume(),
  follow: (cursor) => void (feed = client.follow({ cursor: cursor ?? undefined, onHistoryChanged })),
  next: async () => (await feed.next()).value,
  together: (count) => Promise.all(Array.from({ length: count }, () => client.roll("1d20"))),
  records: () => all(client.records()),
  answers: (ask) => all(client.answers(ask)),
  at_once: (record, foes = true) => client.answerAtOnce(record, { foes }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...parts] = JSON.parse(line);
  try {
    const value = await (commands[name] ?? client[name].bind(client))(...parts);
    console.log(JSON.stringify({ value: value ?? null }));
  } catch (error) {
    if (error.resume) unknown = error;
    const { name: kind, code, message, record } = error;
    console.log(JSON.stringify({ error: { kind, code, message, record } }));
  }
}
