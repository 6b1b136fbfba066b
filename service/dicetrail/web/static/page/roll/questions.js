// Asking the questions in a Roll20 macro, such as ?{Bonus|2}, before it is rolled.

import { ask } from "../forms/dialog.js";
import { query } from "../service/calls.js";

/** @import { Fields } from "../../client/types.js" */
/** @import { Field } from "../play/types.js" */

// The service lists the questions only if one has no default, so one more is put to it.
const UNANSWERED = "…";

/**
 * Those that are open. A query finds them, since a refused roll is counted against a trail's operator.
 * @param {Fields} notation
 * @returns {Promise<Fields[]>}
 */
async function openQuestions(notation) {
  // A sheet's variable may hold questions too.
  if (!(notation.character ? /\?\{|@/ : /\?\{/).test(notation.expression)) return [];
  const expression = `${notation.expression} ?{${UNANSWERED}}`;
  const { errors } = await query("dice.odds", { ...notation, expression }).catch((error) =>
    error.code === "needs_answers" ? error : Promise.reject(error),
  );
  return errors.filter((/** @type {Fields} */ { question }) => question !== UNANSWERED);
}

/** @type {(question: Fields, place: number) => Field} */
const fieldFor = ({ question, choices, default: usual }, place) => ({
  name: `answer${place}`,
  pointer: `/answer${place}`,
  label: question,
  required: usual !== "",
  value: choices[0] ?? usual,
  ...(choices.length
    ? { type: "choice", choices: choices.map((/** @type {string} */ label) => ({ value: label, label })) }
    : { type: "text" }),
});

/**
 * Use a notation: at once, or from a form once its questions are answered. An answer may raise more.
 * @param {Fields} notation
 * @param {string} button
 * @param {(notation: Fields) => Promise<unknown>} use
 */
export async function withAnswers(notation, button, use) {
  const questions = await openQuestions(notation);
  if (questions.length) askQuestions(questions, notation, button, (more) => withAnswers(more, button, use));
  else await use(notation);
}

/**
 * @param {Fields[]} questions
 * @param {Fields} notation
 * @param {string} button
 * @param {(notation: Fields) => Promise<unknown>} use It gets the notation with their answers.
 */
export function askQuestions(questions, notation, button, use) {
  /** @param {Fields} given */
  function submit(given) {
    const answers = questions.map(({ question }, place) => [question, given[`answer${place}`] ?? ""]);
    const answered = { ...notation, answers: { ...notation.answers, ...Object.fromEntries(answers) } };
    return use(answered);
  }
  ask({ title: "This roll asks", button, fields: questions.map(fieldFor), submit });
}
