// A short name for some JSON. Hand-ins and students' numbers depend on it, so it can never change.

const [OFFSET, PRIME] = [0xcbf29ce484222325n, 0x100000001b3n];

/**
 * The 64-bit FNV-1a hash, in hex. It tells wordings apart, and is no defence against forgery.
 * @param {unknown} value
 */
export function fingerprint(value) {
  let hash = OFFSET;
  for (const byte of new TextEncoder().encode(JSON.stringify(value)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * PRIME);
  return hash.toString(16).padStart(16, "0");
}
