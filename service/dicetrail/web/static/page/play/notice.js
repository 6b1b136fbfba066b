// The strip at the foot of the screen that says what came of a press, wherever the page is scrolled to.

import { button, fill, h, problemLine } from "../dom.js";
import { guarded } from "../service/guarded.js";

const MENTION_MILLISECONDS = 12_000;

export class Notice {
  #problem = problemLine();
  #news = h("p.lines");
  #dismiss = button("✕", () => this.clear(), { "aria-label": "Dismiss" });
  element = h("section.card.notice", h("div", this.#problem, this.#news), this.#dismiss);
  /** @type {WeakMap<Event, () => unknown>} */
  #actions = new WeakMap();
  // One guard for all the buttons, since each may be drawn again while its call is under way.
  #run = guarded(this.#problem, (event) => {
    fill(this.#news);
    return this.#actions.get(event)?.();
  });

  /** @param {...unknown} children */
  say(...children) {
    fill(this.#news, children);
  }

  /** @param {string} text It goes by itself, since the log has it too. */
  mention(text) {
    const words = h("span", text);
    this.say(words);
    setTimeout(() => words.remove(), MENTION_MILLISECONDS);
  }

  /** @param {import("../../client/types.js").SignedRecord} record The reply to one of this seat's calls. */
  tell({ result }) {
    this.mention(result?.text ?? "Rolled blind: only the game master sees the result.");
  }

  clear() {
    fill(this.#problem);
    fill(this.#news);
  }

  /**
   * The handler for a press. If `action` fails, this says why.
   * @param {() => unknown} action
   */
  handler(action) {
    return (/** @type {Event} */ event) => {
      this.#actions.set(event, action);
      return this.#run(event);
    };
  }

  /** @type {(label: string, action: () => unknown, properties?: object) => HTMLElement} */
  button(label, action, properties) {
    return button(label, this.handler(action), properties);
  }
}
