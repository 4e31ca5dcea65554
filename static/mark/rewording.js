// How another wording's questions correspond to the master's. No DOM.

/**
 * @typedef {object} Change A question of the master that these students had in other words, or not at all.
 * @property {import("./master.js").Question} question
 * @property {string} key What their response goes by.
 * @property {string} [pair] The name of the record that says it is the same question, where it could be.
 * @property {boolean} same
 */

/**
 * Responses go by their step's title, so questions whose titles changed are paired in order, if they can be.
 * @param {import("./master.js").Master} master
 * @param {import("../homework/hand-in.js").HandIn} handIn
 * @param {Pick<import("./store.js").Shelf, "get">} shelf
 * @returns {Change[]}
 */
export function changesIn({ guide, questions, wording: { questions: ours } }, handIn, shelf) {
  const theirs = handIn.wording.questions;
  const changed = questions.filter(({ step }) => theirs[step.key] !== ours[step.key]);
  const retitled = changed.filter(({ step }) => !theirs[step.key]);
  const spare = Object.keys(theirs).filter((key) => !ours[key]);
  const isRelated = handIn.title === guide.title || retitled.length < questions.length;
  const canPair = isRelated && spare.length === retitled.length;
  return changed.map((question) => {
    const { step, check } = question;
    // The title seeds a practice question, so with another title it is another question.
    const key = (canPair && check.kind !== "practice" && spare[retitled.indexOf(question)]) || step.key;
    const pair = theirs[key] && `${theirs[key]} ${ours[step.key]}`;
    return { question, key, pair, same: Boolean(pair && shelf.get("same", pair)) };
  });
}
