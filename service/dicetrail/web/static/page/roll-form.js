// The box into which an expression is typed or tapped.

import { die } from "./dice.js";
import { fill, h, problemLine } from "./dom.js";
import { dialect, notationHelp } from "./roll/notation.js";
import { withAnswers } from "./roll/questions.js";
import { hiddenAudience, isOnlyDice, recallable, remember } from "./roll/recall.js";
import { onSeatChange } from "./seat.js";
import { guarded } from "./service/guarded.js";
import { withDie } from "./typing.js";

const PAD = [4, 6, 8, 10, 12, 20, 100];

/** The expression with the character at fault marked. The service counts in code points. */
function pointedAt(expression, position) {
  const characters = [...expression];
  const before = characters.slice(0, position).join("");
  const fault = characters[position] ?? " ";
  const marked = h("code.mistake", before, h("mark", fault), characters.slice(position + 1).join(""));
  return { marked, offset: before.length };
}

/**
 * `onRoll(notation, label)` rolls; `onOdds(notation)`, if given, shows the odds without rolling. Each resolves to
 * the element that shows what came of it. `signal` aborts when the form is taken off the page.
 */
export function rollForm({ onRoll, onOdds, signal }) {
  const field = h("input.expression", {
    "aria-label": "Dice expression",
    placeholder: "2d6 + 3",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    enterKeyHint: "go",
  });
  const label = h("input.label", {
    "aria-label": "What it is for",
    placeholder: "What for? (optional)",
    maxLength: 500,
  });
  const [problem, pointer] = [problemLine(), h("div")];
  // `spent` is true while the box holds what was last rolled, which a tap on a die then replaces.
  let [spent, recalled] = [false, -1];
  const help = notationHelp(signal);
  // The last hidden roll that was sent or recalled, until its audience changes.
  let secret = null;
  // What was last read from the form, which is what Try again goes on with.
  let sent = null;

  // Its words, however they were edited since, must not go out with a roll that others see.
  onSeatChange(() => {
    if (!secret || secret.audience === hiddenAudience()) return;
    if (field.value.trim() === secret.expression || !isOnlyDice(field.value)) field.value = "";
    label.value = "";
    [secret, recalled] = [null, -1];
    unmark();
    // Try again stays, since it sends the roll to its own audience.
    if (!problem.querySelector("button")) fill(problem);
  }, signal);

  function unmark() {
    fill(pointer);
    field.removeAttribute("aria-invalid");
  }

  function clearMistake() {
    unmark();
    fill(problem);
  }

  function read() {
    const expression = (field.value = field.value.trim());
    if (!expression) throw new Error("Type some dice, such as 2d6 + 3, or tap them.");
    const audience = hiddenAudience();
    if (audience) secret = { expression, audience };
    return { expression, audience, dialect: dialect(), purpose: label.value.trim() };
  }

  async function attempt(button, action, resuming) {
    clearMistake();
    const asked = resuming ? sent : (sent = read());
    const { expression } = asked;
    try {
      await withAnswers({ expression, dialect: asked.dialect }, button, async (notation) => {
        const outcome = await action(notation, asked);
        if (matchMedia("(max-width: 52rem)").matches) help.open = false;
        outcome?.scrollIntoView({ block: "nearest" });
      });
    } catch (error) {
      const position = error.errors?.find((fault) => fault.pointer === "/expression")?.position ?? null;
      if (position !== null && field.value === expression) {
        const { marked, offset } = pointedAt(expression, position);
        fill(pointer, marked);
        field.setAttribute("aria-invalid", "true");
        field.focus();
        field.setSelectionRange(offset, offset);
      }
      throw error;
    }
  }

  async function roll(notation, { expression, audience, purpose }) {
    const outcome = await onRoll(notation, purpose || undefined);
    if (label.value.trim() === purpose) label.value = "";
    remember({ expression, audience });
    spent = field.value === expression;
    recalled = spent ? 0 : -1;
    return outcome;
  }

  field.oninput = () => {
    [spent, recalled] = [false, -1];
    clearMistake();
  };
  label.oninput = clearMistake;
  field.onkeydown = (event) => {
    const [step, typed] = [{ ArrowUp: 1, ArrowDown: -1 }[event.key], recallable()];
    if (!step || !typed[recalled + step]) return;
    event.preventDefault();
    const earlier = typed[(recalled += step)];
    field.value = earlier.expression;
    if (earlier.audience) secret = earlier;
    clearMistake();
  };

  function tap(sides) {
    field.value = withDie(spent ? "" : field.value.trim(), sides);
    field.oninput();
  }

  const pad = PAD.map((sides) =>
    h(
      "button",
      { type: "button", "aria-label": `Add a d${sides}`, onclick: () => tap(sides) },
      die(sides, sides),
    ),
  );
  const showOdds = guarded(problem, () => attempt("Show the odds", onOdds));
  const odds = onOdds && h("button", { type: "button", onclick: showOdds }, "Odds");
  return h(
    "form.roller",
    { onsubmit: guarded(problem, (_, resuming) => attempt("Roll", roll, resuming)) },
    h("div.one-line", field, h("button.primary", "Roll"), odds),
    pointer,
    problem,
    h("div.row.extras", h("div.pad.repeats", pad), label),
    help,
  );
}
