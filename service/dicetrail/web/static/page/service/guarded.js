// Running what a control does: one at a time, once for a double tap, and with words for what went wrong.

import { button, fill } from "../dom.js";
import { resuming } from "./calls.js";
import { connection } from "./connection.js";
import { inWords } from "./problems.js";

/** @import { SignedRecord } from "../../client/types.js" */

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;

/**
 * An event handler that runs one `action` at a time, and writes in `line` why it failed. Where waiting may help
 * it offers to run the action again, which resumes a call that got no answer. So an action makes one change at most.
 * If the feed brings that call's record, the action is run again with it, and so shows what came of it.
 * @param {HTMLElement} line
 * @param {(event?: any, resuming?: boolean) => unknown} action
 * @returns {(event?: any) => Promise<void>}
 */
export function guarded(line, action) {
  let busy = false;
  const stillTrying = () => fill(line, "The service is not answering. Still trying…");

  /** @type {(event: Event | undefined, control: Element | null, unanswered?: any) => Promise<void>} */
  async function run(event, control, unanswered) {
    if (busy) return;
    busy = true;
    control?.setAttribute("aria-busy", "true");
    if (line.contains(document.activeElement) && control instanceof HTMLElement) control.focus();
    fill(line);
    connection.addEventListener("retry", stillTrying);
    try {
      await (unanswered ? resuming(unanswered, () => action(event, true)) : action(event));
      if (line.textContent?.endsWith("Still trying…")) fill(line);
    } catch (/** @type {any} */ error) {
      const retry = () => run(event, control, error.resume ? error : unanswered);
      const again = (error.passing || error.resume) && button("Try again", retry);
      fill(line, inWords(error), again && [" ", again]);
      error.landed?.then(async (/** @type {SignedRecord} */ { proof }) => {
        if (!line.contains(again)) return;
        await retry();
        if (!line.textContent) fill(line, `It was recorded after all, as #${proof.index} on the trail.`);
      });
    } finally {
      busy = false;
      connection.removeEventListener("retry", stillTrying);
      control?.removeAttribute("aria-busy");
    }
  }

  return (event) => {
    event?.preventDefault();
    const control = event?.submitter ?? event?.currentTarget;
    return run(event, control instanceof Element ? control : null);
  };
}

/**
 * The second half of a double tap presses nothing, even if another button has moved under it, and nor does a key
 * that is held down. Buttons inside `.repeats` are meant to be tapped in quick succession.
 */
export function ignoreDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let last;
  let touched = false;
  addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"), true);
  /** @param {MouseEvent} event */
  function onClick(event) {
    const pressed = event.target instanceof Element && event.target.closest("button");
    if (!pressed || !event.detail || pressed.closest(".repeats")) return;
    // Not every phone counts taps in `detail`.
    const tappedTwice =
      touched &&
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < DOUBLE_TAP_PIXELS;
    last = event;
    if (event.detail === 1 && !tappedTwice) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", onClick, true);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) {
      event.preventDefault();
    }
  });
}
