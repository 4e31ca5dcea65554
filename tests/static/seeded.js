// Seeded inputs for fuzzing.

/** A function that gives whole numbers below its argument, the same ones on every run. */
export function seeded(seed = 1) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** The text with a stretch replaced by another of its own, or by one of `scraps`. */
export function damage(text, below, scraps = []) {
  const [from, to] = [below(text.length), below(text.length)];
  const scrap = scraps.length && below(2) ? scraps[below(scraps.length)] : text.slice(to, to + below(30));
  return text.slice(0, from) + scrap + text.slice(from + below(30));
}
