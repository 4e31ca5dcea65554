// What a spreadsheet does to text. An ID must not run as a formula, nor become a number or a date.

const STARTS_A_FORMULA = /^\s*[=+\-@#']|^[\t\r]/;
// Excel writes longer whole numbers with a power of ten, and keeps only 15 digits.
const SHOWN_AS_TYPED = /^[1-9]\d{0,10}$/;
const MONTHS =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?";
const PART_OF_A_VALUE = new RegExp(`^(e|t|[ap]m?|${MONTHS})$`, "i");

/**
 * Whether a spreadsheet would run this text, or turn it into a number, a date, a time or a truth value.
 * @param {string} text
 */
export function spreadsheetChanges(text) {
  if (STARTS_A_FORMULA.test(text) || /^\s*(true|false)\s*$/i.test(text)) return true;
  const words = text.match(/\p{L}+/gu) ?? [];
  return (
    /\p{Nd}/u.test(text) && !SHOWN_AS_TYPED.test(text) && words.every((word) => PART_OF_A_VALUE.test(word))
  );
}
