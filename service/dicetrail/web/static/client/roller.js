// Joint rolls, for one roller: a token and, for the owner, an actor.
//
// A service that has seen a joint call knows its dice, and can refuse it. So `client_seed` follows from the call: the
// same call gets the same dice, and they are of use to no other. And each call says how many before it the service has
// seen and not recorded.

import { canonical, taggedHash } from "../verifier/crypto.js";
import { answerTo, confirmed, mismatch, unchecked } from "./call.js";
import { randomHex } from "./connection.js";
import { OutcomeUnknown, Problem, Unproved } from "./errors.js";
import { Memory } from "./memory.js";
import { brokenLink, indexOf } from "./reader.js";

/** @import { Call } from "./call.js" */
/** @import { Remembered, Seeds } from "./memory.js" */
/** @import { Reader } from "./reader.js" */
/** @import { Settings, SignedRecord } from "./types.js" */

/**
 * @typedef {object} Joint
 * @property {boolean} [throws] Whether it throws the foes' dice.
 * @property {boolean} [untapped] Whether it answers an ask with no tap from the user.
 * @property {Seeds} [seeds]
 * @property {SignedRecord} [cause] The record that used up its last commitment.
 */
/** @typedef {Call & Joint} JointCall */

const STALE = ["commitment_spent", "commitment_burned", "unknown_commitment"];
const MOST_REDRAWS = 20;
// How far a new client looks for what became of a commitment that it remembers.
const MOST_SEARCHED = 1000;
const NO_PART_OF_THE_SEED = ["client_seed", "commitment", "refused", "label", "view"];

/** @type {(seeds: Seeds, call: Call) => string} */
function clientSeed({ secret, commitment }, { operation, body }) {
  const request = Object.entries(body).filter(([name]) => !NO_PART_OF_THE_SEED.includes(name));
  const parts = [secret, commitment, operation, canonical(Object.fromEntries(request))];
  return taggedHash("client_seed", ...parts).slice(0, 32);
}

/** @type {(remembered: Remembered, seeds?: Seeds) => boolean} */
const holds = (remembered, seeds) => remembered.seeds?.secret === seeds?.secret;

/** @type {(remembered: Remembered, call: Call) => Call[]} */
const othersThan = ({ sent }, { key }) => sent.filter((other) => other.key !== key);

/**
 * The call was recorded. The count in it is on record too, but only if everyone can read it.
 * @type {(remembered: Remembered, call: Call, record: SignedRecord) => void}
 */
function countOff(remembered, { body }, { proof }) {
  const told = proof.visibility === "public" ? (body.refused ?? 0) : 0;
  remembered.refused = Math.max(0, remembered.refused - 1 - told);
}

/** @param {SignedRecord} record */
function warn({ operation, proof }) {
  const what = operation === "trail.resume" ? "a resume" : "a roll that this client did not send";
  console.warn(`dicetrail: record ${proof.index}, ${what}, used up its commitment, so a roll got new dice.`);
}

export class Roller {
  #reader;
  #actor;
  #onRedraw;
  memory;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  // Whether to ask for the commitment before the next roll.
  #stale = true;

  /**
   * @param {Reader} reader
   * @param {string | undefined} actor
   * @param {Settings} settings
   */
  constructor(reader, actor, { onRedraw = warn, storage }) {
    this.#reader = reader;
    this.#actor = actor;
    this.#onRedraw = onRedraw;
    this.memory = new Memory(`${reader.tokenId}.${actor ?? ""}`, storage);
  }

  /**
   * The call's confirmed record. Calls go one at a time, since each record gives the next commitment.
   * @param {JointCall} call
   * @param {boolean} inDoubt
   */
  roll(call, inDoubt) {
    const rolled = this.#queue.then(() => this.#roll(call, inDoubt));
    this.#queue = rolled.catch((error) => (this.#stale ||= error instanceof Unproved));
    return rolled;
  }

  /** @param {SignedRecord} record A new record of the feed. */
  watch(record) {
    const [{ seeds }, { index, hash }] = [this.memory.read(), record.proof];
    if (record.operation === "trail.resume") {
      this.memory.change((now) => {
        now.needsTap = true;
        delete now.seeds?.after;
      });
    } else if (seeds?.after && seeds.after !== hash && index === seeds.since - 1) {
      this.memory.change((now) => (now.needsTap = true));
      throw new Unproved("wrong_record", "The trail has another record than the roll that was checked.", record);
    }
  }

  /** @param {number} since No record before this index can have used up a new commitment. */
  async #askForCommitment(since) {
    const { seeds: known } = this.memory.read();
    // In this order, so that a resume between the two counts as later than the commitment.
    const { length } = await this.#reader.get("");
    const { commitment } = await this.#reader.get("access", { actor: this.#actor });
    if (!commitment)
      throw new Problem({ status: 403, code: "forbidden", detail: "A read token cannot roll." });
    if (known && known.commitment !== commitment) {
      const record = await this.#usedUpBy(known, undefined, known.since + MOST_SEARCHED);
      // A resume since the last visit changed no dice that anyone had seen.
      if (record && record.operation !== "trail.resume") this.#giveUp(known, record);
    }
    const seeds = { commitment, since: Math.max(since, length), secret: await randomHex() };
    this.memory.change((now) => {
      // Meanwhile another tab may have got a later one.
      const behind = !now.seeds || (holds(now, known) && now.seeds.commitment !== commitment);
      if (behind) Object.assign(now, { seeds, sent: [], needsTap: now.needsTap || Boolean(known) });
    });
    this.#stale = false;
  }

  /** @param {JointCall} call */
  async #prepare(call) {
    while (this.#stale || !this.memory.read().seeds) {
      await this.#askForCommitment(call.cause ? indexOf(call.cause.proof) + 1 : 0);
    }
    return this.memory.change((now) => {
      const seeds = /** @type {Seeds} */ (now.seeds);
      if (call.untapped && (call.cause || (call.throws && (now.needsTap || now.refused)))) {
        throw new Problem({ code: "needs_tap", detail: "After a refusal or a resume, the user must answer." });
      }
      now.needsTap ||= call.throws;
      const seed = clientSeed(seeds, call);
      // A call that is made again under its key is the same call.
      const earlier = now.sent.find(({ key, body }) => key === call.key && body.client_seed === seed);
      const refused = earlier ? earlier.body.refused : now.refused++;
      call.body = { ...call.body, commitment: seeds.commitment, client_seed: seed, refused };
      if (!refused) delete call.body.refused;
      const sent = { ...call, cause: undefined };
      now.sent = [...othersThan(now, call), sent];
      return seeds;
    });
  }

  /**
   * @param {JointCall} call
   * @param {boolean} inDoubt
   */
  async #roll(call, inDoubt) {
    for (let redraws = 0; ; redraws++) {
      const seeds = (call.seeds ??= await this.#prepare(call));
      let reply;
      try {
        reply = await answerTo(call, this.#reader, inDoubt && !redraws);
      } catch (problem) {
        if (!(problem instanceof Problem) || problem instanceof OutcomeUnknown) throw problem;
        if (!STALE.includes(problem.code) || redraws === MOST_REDRAWS) {
          this.memory.change((now) => (now.sent = othersThan(now, call)));
          throw problem;
        }
        reply = await this.#afterConflict(call, seeds, problem).catch(unchecked);
        if (!reply) continue;
      }
      return this.#accept(reply, call, seeds).catch(unchecked);
    }
  }

  /**
   * @param {any} reply
   * @param {JointCall} call
   * @param {Seeds} seeds
   */
  async #accept(reply, call, seeds) {
    const record = await confirmed(reply, call, this.#reader);
    if (call.cause) await this.#checkDescent(call.cause, record);
    const commitment = String(record.proof.roller_commitment);
    const next = { commitment, since: indexOf(record.proof) + 1, after: record.proof.hash, secret: await randomHex() };
    this.memory.change((now) => {
      if (!holds(now, seeds)) return;
      countOff(now, call, record);
      now.needsTap &&= !call.throws;
      [now.seeds, now.sent, this.#stale] = [next, [], false];
    });
    return record;
  }

  /** @type {(calls: Call[], record: SignedRecord) => Call | undefined} */
  #sender(calls, record) {
    return calls.find((call) => !mismatch(record, call, this.#reader));
  }

  /**
   * Leave a commitment that this record used up.
   * @param {Seeds} seeds
   * @param {SignedRecord} record
   */
  #giveUp(seeds, record) {
    const foreign = this.memory.change((now) => {
      if (!holds(now, seeds)) return false;
      const call = this.#sender(now.sent, record);
      if (call) countOff(now, call, record);
      [now.seeds, now.sent, now.needsTap] = [undefined, [], true];
      return !call;
    });
    if (foreign) this.#onRedraw(record);
  }

  /**
   * The call's own record, if that is what spent the commitment. Otherwise the call is made ready for new seeds.
   * @param {JointCall} call
   * @param {Seeds} seeds
   * @param {Problem} conflict
   */
  async #afterConflict(call, seeds, conflict) {
    const record = await this.#usedUpBy(seeds, conflict.index);
    if (!record) {
      const detail = "It calls the commitment used up, but shows no later record that spent or burned it.";
      throw new Unproved("false_conflict", detail);
    }
    const now = this.memory.read();
    // If the commitment has been left already, that was for another call's record.
    const ours = holds(now, seeds)
      ? !this.#sender(othersThan(now, call), record)
      : this.#sender([call], record);
    if (ours && record.client_seed === call.body.client_seed) return record;
    this.memory.change((now) => (now.sent = othersThan(now, call)));
    this.#giveUp(seeds, record);
    [call.seeds, call.cause] = [undefined, record];
    return undefined;
  }

  /**
   * The signed record that spent or burned a commitment.
   * @param {Seeds} seeds
   * @param {number} [named] Its index, by the server's word.
   * @param {number} [end] The index to stop before.
   */
  async #usedUpBy({ commitment, since }, named = -1, end = Infinity) {
    // The service remembers only a roller's latest rolls, so an older one is searched for.
    for (const [start, stop] of [...(named >= since ? [[named, named + 1]] : []), [since, end]]) {
      for await (const [index, served] of this.#reader.served(start, stop)) {
        const spent = served?.proof?.commitment === commitment && served.proof.token === this.#reader.tokenId;
        if (spent || served?.operation === "trail.resume") return this.#reader.checkedAt(served, index);
      }
    }
    return undefined;
  }

  /**
   * Make sure that what caused a redraw is in the roll's own chain, where every reader will see it.
   * @param {SignedRecord} cause
   * @param {SignedRecord} record
   */
  async #checkDescent(cause, record) {
    let head = cause.proof.previous_hash;
    for await (const { proof } of this.#reader.records(indexOf(cause.proof), indexOf(record.proof))) {
      if (proof.index === cause.proof.index && proof.hash !== cause.proof.hash) throw brokenLink(record);
      head = proof.hash;
    }
    if (head === cause.proof.previous_hash || head !== record.proof.previous_hash) throw brokenLink(record);
  }
}
