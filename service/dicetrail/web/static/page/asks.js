// A card for each ask that waits, on any trail. Its words are those of the ask's checked record.

import { backoff, pause } from "../client/connection.js";
import { setThrowing, throwing } from "./campaign/throws.js";
import { h } from "./dom.js";
import { fieldGroup } from "./forms/fields.js";
import { requestOf } from "./forms/request.js";
import { client, mayRoll, seat } from "./seat.js";
import { change } from "./service/calls.js";
import { feed, noteOwn, onRecord } from "./service/feed.js";
import { inWords } from "./service/problems.js";
import { listed } from "./words.js";

/** @import { SignedRecord, WaitingAsk } from "../client/types.js" */
/** @import { Notice } from "./play/notice.js" */
/** @import { Field } from "./play/types.js" */

/** @param {WaitingAsk} ask */
const isOwn = ({ asker }) => asker === (seat.role === "owner" ? null : seat.actor);
/** @param {WaitingAsk} ask */
const isDue = ({ asker, of }) => (seat.role === "owner" ? asker !== null : !asker && of.includes(seat.actor));

export class AskCards {
  /** Those that wait for this seat. */
  due = h("section.card.due", { "aria-label": "Waiting for you", "aria-live": "polite" });
  /** This seat's own, which wait for others. */
  made = h("section.card.made", { "aria-label": "Waiting for others" });
  /** @type {WaitingAsk[]} */
  #waiting = [];
  /** @type {Map<string, HTMLElement>} A card stays while its ask does, and so keeps what was chosen on it. */
  #cards = new Map();
  /** @type {Set<number | undefined>} Those that may yet be answered with no tap. */
  #untapped = new Set();
  #stale = false;
  #reading = false;
  #notice;
  #signal;
  #fieldsOf;

  /**
   * @param {Notice} notice
   * @param {AbortSignal} signal Ends it.
   * @param {(ask: WaitingAsk) => Field[] | undefined} [fieldsOf] The form for what an ask leaves open.
   */
  constructor(notice, signal, fieldsOf) {
    this.#notice = notice;
    this.#signal = signal;
    this.#fieldsOf = fieldsOf;
    if (!mayRoll()) return;
    let firstNew = feed.length;
    onRecord((record) => {
      firstNew ??= feed.length ?? 0;
      if (Number(record.proof.index) >= firstNew) this.#hear(record);
      // Any record may answer an ask, or make it lapse.
      if (record.operation === "trail.ask" || this.#waiting.length || this.#reading) this.refresh();
    }, signal);
    this.refresh();
  }

  async refresh(tries = 1) {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    try {
      while (this.#stale && !this.#signal.aborted && mayRoll()) {
        this.#stale = false;
        const asks = (await client?.asks()) ?? [];
        if (this.#signal.aborted) return;
        this.#waiting = asks.filter((ask) => isOwn(ask) || isDue(ask));
        if (!this.#stale || !this.#cards.size) this.show();
      }
    } catch (/** @type {any} */ error) {
      if (error.passing) pause(backoff(tries, error), this.#signal).then(() => this.refresh(tries + 1));
      else this.#notice.say(inWords(error));
    } finally {
      this.#reading = false;
    }
  }

  show() {
    const before = this.#cards;
    this.#cards = new Map();
    for (const ask of this.#waiting.filter(({ ask }) => !this.#untapped.has(ask))) {
      const fields = this.#fieldsOf?.(ask) ?? [];
      const key = JSON.stringify([ask.ask_hash, isOwn(ask) && ask.of, fields]);
      const place = isOwn(ask) ? this.made : this.due;
      this.#cards.set(key, before.get(key) ?? place.appendChild(this.#card(ask, fields)));
      before.delete(key);
    }
    for (const card of before.values()) card.remove();
  }

  /** @type {(ask: WaitingAsk, fields: Field[]) => HTMLElement} */
  #card(ask, fields) {
    const { text, record, asker } = ask;
    const approve = this.#notice.handler(() => this.#send("approve", record));
    const accepting = () =>
      asker ? h("button.primary", { onclick: approve }, "Approve") : this.#answering(ask, fields);
    return h(
      "div.ask",
      { role: "group", "aria-label": text },
      h("p", text),
      h(
        "div.row",
        isOwn(ask) ? h("span.quiet", `Waiting for ${asker ? "the game master" : listed(ask.of)}`) : accepting(),
        this.#notice.button(isOwn(ask) ? "Withdraw" : "Decline", () => this.#send("decline", record)),
      ),
    );
  }

  /** @type {(ask: WaitingAsk, fields: Field[]) => HTMLElement} One button, below any choices. */
  #answering({ at_once, record }, fields) {
    const [group, agreeing] = [fieldGroup(fields), at_once && !throwing()];
    const onsubmit = this.#notice.handler(() => {
      if (agreeing) setThrowing(true);
      return this.#send("answer", record, requestOf({ fields }, group.changes()).request ?? {});
    });
    const label = agreeing ? "Throw them from now on" : "Roll";
    return h("form", { onsubmit }, group.elements[0], h("button.primary", label));
  }

  /** @type {(...parameters: Parameters<typeof change>) => Promise<void>} */
  async #send(...parameters) {
    try {
      this.#notice.tell(await change(...parameters));
    } finally {
      await this.refresh();
    }
  }

  /** @param {SignedRecord} record */
  async #hear(record) {
    const { operation, proof, result } = record;
    const declined = operation === "trail.decline" && this.#waiting.find(({ ask }) => ask === result.ask);
    if (declined && isOwn(declined) && proof.role !== seat.role) {
      this.#notice.say(`${proof.actor ?? "The game master"} declines.\n${declined.text}`);
    }
    if (seat.role !== "player") return;
    this.#untapped.add(proof.index);
    try {
      const answer = await client?.answerAtOnce(record, { foes: throwing() });
      if (!answer) return;
      this.#waiting = this.#waiting.filter(({ ask }) => ask !== proof.index);
      noteOwn(answer);
      this.refresh();
      if (answer.error) this.#notice.say(inWords(/** @type {any} */ (answer.error)));
      else this.#notice.tell(answer);
    } catch (/** @type {any} */ error) {
      this.#notice.say(inWords(error));
    } finally {
      this.#untapped.delete(proof.index);
      if (!this.#signal.aborted) this.show();
    }
  }
}
