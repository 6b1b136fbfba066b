// What a roller remembers. In a browser it is in localStorage, so that it outlasts a reload and all tabs share it.

/** @import { Call } from "./call.js" */
/** @import { Settings } from "./types.js" */

/**
 * @typedef {object} Seeds
 * @property {string} commitment
 * @property {number} since The trail's length when the commitment was received.
 * @property {string} [after] The hash of the record before that, if it was this roller's own.
 * @property {string} secret New each time, or a service that gave an opened commitment again would know the dice.
 */
/**
 * @typedef {object} Remembered
 * @property {number} refused A call is counted before it is sent, and taken off when its record is seen.
 * @property {Seeds} [seeds]
 * @property {Call[]} sent Those that were sent with these seeds, and not refused.
 * @property {boolean} [needsTap] Whether the service may have seen dice for the foes that it did not keep.
 * @property {[number, string][]} made The index and digest of the latest asks made here. One that is only in our
 *   name may be forged.
 */

export class Memory {
  #name;
  #given;
  /** @type {Remembered | undefined} What there is no storage for, or what it would not take. */
  #unsaved;

  /**
   * @param {string} name
   * @param {Settings["storage"]} storage
   */
  constructor(name, storage) {
    this.#name = `dicetrail.roller.${name}`;
    this.#given = storage;
  }

  /** This throws if the browser forbids it. */
  get #storage() {
    return this.#given ?? globalThis.window?.localStorage;
  }

  /** @returns {Remembered} */
  read() {
    const nothing = { refused: 0, sent: [], made: [] };
    try {
      return this.#unsaved ?? { ...nothing, ...JSON.parse(this.#storage?.getItem(this.#name) ?? "{}") };
    } catch {
      return nothing;
    }
  }

  /**
   * Nothing is awaited between reading and writing, so that another tab's change is not written over.
   * @template T
   * @param {(remembered: Remembered) => T} change
   */
  change(change) {
    const remembered = this.read();
    const outcome = change(remembered);
    this.#unsaved = remembered;
    try {
      this.#storage?.setItem(this.#name, JSON.stringify(remembered));
      if (this.#storage) this.#unsaved = undefined;
    } catch {
      // It lasts as long as this client.
    }
    return outcome;
  }
}
