// A guide's conditions and answers, such as `{cv} < 0.1 and {k} = 5`. They are parsed, and never run as code.

/**
 * @typedef {(name: string) => any} LookUp The value of a readout or a setting.
 * @typedef {(lookUp: LookUp) => any} Term
 * @typedef {Term & {names: string[]}} Expression
 */

/** @type {Record<string, (a: any, b: any) => any>[]} From the loosest binding to the tightest. */
const LEVELS = [
  { or: (a, b) => a || b },
  { and: (a, b) => a && b },
  {
    "<": (a, b) => a < b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    ">=": (a, b) => a >= b,
    "=": (a, b) => a === b,
    "!=": (a, b) => a !== b,
  },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / b },
];

// This also bounds how deeply brackets can nest.
const MOST_TOKENS = 200;
/** What word processors and programmers write for our signs. */
const SIGNS = new Map(
  Object.entries({ "≤": "<=", "≥": ">=", "≠": "!=", "==": "=", "−": "-", "–": "-", "×": "*", "÷": "/" }),
);

/** @param {string} text */
function tokensOf(text) {
  const straight = text.replace(/[“”„‘’']/g, '"');
  const tokens =
    straight.match(/\{[^{}]+\}|"[^"]*"|(?:\d+(?:\.\d+)?|\.\d+)(?:e-?\d+)?|[a-z]+|[<>!=]=|\S/gi) ?? [];
  if (tokens.length > MOST_TOKENS)
    throw new Error(`Shorten this to at most ${MOST_TOKENS} numbers and signs.`);
  return tokens.map((token) => SIGNS.get(token) ?? (/^(and|or)$/i.test(token) ? token.toLowerCase() : token));
}

/**
 * @param {string} text
 * @returns {Expression}
 */
export function parseExpression(text) {
  const tokens = tokensOf(text);
  /** @type {Set<string>} */
  const names = new Set();
  let at = 0;
  /** @param {string} wanted */
  const refuse = (wanted) =>
    new Error(`Expected ${wanted} ${at < tokens.length ? `in place of “${tokens[at]}”` : "at the end"}.`);

  /** @returns {Term} */
  function operand() {
    const token = tokens[at] ?? "";
    if (!/^(\{.+\}|".*"|\.?\d.*|\(|-)$/.test(token)) throw refuse("a number or a {name}");
    at++;
    if (token === "-") {
      const negated = operand();
      return (lookUp) => -negated(lookUp);
    }
    if (token === "(") {
      const inner = binary(0);
      if (tokens[at] !== ")") throw refuse("“)”");
      at++;
      return inner;
    }
    const inside = token.slice(1, -1);
    if (token[0] !== "{") return () => (token[0] === '"' ? inside : Number(token));
    names.add(inside.trim());
    return (lookUp) => lookUp(inside.trim());
  }

  /**
   * @param {number} level
   * @returns {Term}
   */
  function binary(level) {
    if (level === LEVELS.length) return operand();
    let whole = binary(level + 1);
    while (Object.hasOwn(LEVELS[level], tokens[at])) {
      const [left, combine, right] = [whole, LEVELS[level][tokens[at++]], binary(level + 1)];
      whole = (lookUp) => combine(left(lookUp), right(lookUp));
    }
    return whole;
  }

  const expression = binary(0);
  if (at < tokens.length) throw refuse("a sign such as + or <");
  return Object.assign(expression, { names: [...names] });
}
