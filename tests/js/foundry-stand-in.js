// As much of Foundry VTT 13 as the module touches, written from its documented API. Each tab is one user, and
// a BroadcastChannel is the server: as in Foundry, every user is sent every message and every world setting.

const userId = new URLSearchParams(location.search).get("user");
const server = new BroadcastChannel("foundry");
const [hooks, registered, world, messages, answers] = [{}, new Map(), new Map(), new Map(), new Map()];
const [notifications, overheard] = [[], []];

const on = (name, listener) => (hooks[name] ??= []).push(listener);
const callHook = (name, ...parts) => hooks[name]?.forEach((listener) => listener(...parts));

class DiceTerm {
  constructor({ number, faces, explodes = false, results = [], options = {} }) {
    Object.assign(this, { number, faces, explodes, results, options, kind: this.constructor.name });
  }

  async roll(options) {
    const { methods, defaultMethod } = globalThis.CONFIG.Dice.fulfillment;
    const result = (await methods[defaultMethod]?.handler(this, options)) ?? 1;
    this.results.push({ result, active: true });
  }

  async evaluate(options) {
    while (this.results.length < this.number) await this.roll(options);
    // Explodes once, whatever it shows. An explosion is rolled without the roll's options.
    if (this.explodes) await this.roll({ explode: true });
  }
}
class Coin extends DiceTerm {}
class FateDie extends DiceTerm {}
const KINDS = { DiceTerm, Coin, FateDie };

function termOf(text) {
  const [, number, faces, explodes] = /(\d+)d(\d+|c|f)(x?)/.exec(text);
  const [Kind, sides] = { c: [Coin, 2], f: [FateDie, 3] }[faces] ?? [DiceTerm, Number(faces)];
  return new Kind({ number: Number(number), faces: sides, explodes: Boolean(explodes) });
}

const users = new Map(
  ["GM", "Ada", "Bo"].map((name) => {
    const query = (queryName, data) =>
      new Promise((resolve, reject) => {
        const id = Math.random();
        answers.set(id, ({ value, error }) => (error ? reject(new Error(error)) : resolve(value)));
        send("query", { to: name, id, queryName, data });
      });
    return [name, { id: name, name, isGM: name === "GM", isActiveGM: name === "GM", query }];
  }),
);
users.activeGM = users.get("GM");

class ChatMessage {
  constructor(source) {
    const { id, whisper, blind, dice, author, createdTime } = (this.source = source);
    Object.assign(this, { id, whisper, blind, author: users.get(author), _stats: { createdTime } });
    this.rolls = [{ dice: dice.map((term) => new KINDS[term.kind](term)) }];
  }

  get isContentVisible() {
    return (
      !this.whisper.length || this.whisper.includes(userId) || (this.author.id === userId && !this.blind)
    );
  }

  getFlag(scope, key) {
    return this.source.flags?.[scope]?.[key];
  }

  async setFlag(scope, key, value) {
    send("message", { ...this.source, flags: { [scope]: { [key]: value } } });
  }
}

const HANDLERS = {
  message(source) {
    const [known, message] = [messages.has(source.id), new ChatMessage(source)];
    messages.set(source.id, message);
    const card = Object.assign(document.createElement("li"), { id: source.id });
    callHook("renderChatMessageHTML", message, card);
    if (known) document.getElementById(source.id).replaceWith(card);
    else document.body.append(card);
    callHook(known ? "updateChatMessage" : "createChatMessage", message);
  },
  setting({ name, value }) {
    world.set(name, value);
    registered.get(name).onChange?.(value);
  },
  async query({ to, id, queryName, data }) {
    if (to !== userId) return;
    await globalThis.CONFIG.queries[queryName](data).then(
      (value) => send("answer", { id, value }),
      (error) => send("answer", { id, error: error.message }),
    );
  },
  answer: (reply) => answers.get(reply.id)?.(reply),
};

function receive(text) {
  overheard.push(text);
  const [kind, data] = JSON.parse(text);
  HANDLERS[kind](data);
}

function send(kind, data) {
  const text = JSON.stringify([kind, data], (name, value) => (name === "_root" ? undefined : value));
  server.postMessage(text);
  receive(text);
}
server.onmessage = ({ data }) => receive(data);

const settings = {
  register: (namespace, key, setting) => registered.set(`${namespace}.${key}`, setting),
  get(namespace, key) {
    const [name, setting] = [`${namespace}.${key}`, registered.get(`${namespace}.${key}`)];
    return (setting.scope === "client" ? localStorage.getItem(name) : world.get(name)) ?? setting.default;
  },
};

Object.assign(globalThis, {
  Hooks: { on, once: on },
  CONFIG: { queries: {}, Dice: { fulfillment: { methods: {}, defaultMethod: "" } } },
  foundry: { dice: { terms: KINDS }, applications: { dice: { RollResolver: class {} } } },
  ui: {
    notifications: { warn: (html) => notifications.push(html), error: (html) => notifications.push(html) },
  },
  game: {
    release: {},
    world: { id: "thursday" },
    userId,
    user: users.get(userId),
    users,
    settings,
    messages: {
      get contents() {
        return [...messages.values()];
      },
    },
  },
});

/** What a user can do, for the tests. */
globalThis.user = {
  notifications,
  overheard,
  source: (id) => JSON.parse(JSON.stringify(messages.get(id).source)),
  /** Fill in the field with this label in Configure Settings. */
  configure(label, value) {
    const [name, setting] = [...registered].find(([, each]) => each.config && each.name === label);
    if (setting.scope !== "client") return send("setting", { name, value });
    localStorage.setItem(name, value);
    return setting.onChange?.(value);
  },
  post(source) {
    const id = source.id ?? `message-${messages.size}`;
    send("message", { whisper: [], author: userId, createdTime: messages.size, ...source, id });
    return id;
  },
  /** Be in this version of Foundry, which has only its own setting for the chat's mode. */
  useVersion(generation, mode) {
    globalThis.game.release.generation = generation;
    for (const key of ["rollMode", "messageMode"]) registered.delete(`core.${key}`);
    settings.register("core", generation < 14 ? "rollMode" : "messageMode", { scope: "client", default: mode });
  },
  /** As dnd5e does after its roll dialog: the dice are evaluated with no word of the mode. */
  async rollFromDialog(formula, rollMode) {
    const root = { dice: formula.split("+").map(termOf) };
    callHook("dnd5e.postRollConfiguration", [root], {}, {}, { rollMode });
    for (const term of root.dice) await Object.assign(term, { _root: root }).evaluate({});
  },
  /** As the chat commands /publicroll, /gmroll and /blindroll do. */
  async roll(formula, mode) {
    const [root, dice, blind] = [{}, formula.split("+").map(termOf), mode === "blindroll"];
    for (const term of dice)
      await Object.assign(term, { _root: root }).evaluate({ allowInteractive: !blind });
    return this.post({ dice, blind, whisper: mode === "publicroll" ? [] : ["GM"] });
  },
};

globalThis.user.useVersion(13, "publicroll");
const manifest = await (await fetch("modules/dicetrail/module.json")).json();
for (const path of manifest.esmodules) await import(`./modules/${manifest.id}/${path}`);
callHook("init");
callHook("ready");
globalThis.game.ready = true;
