// A whole guide inside a link. No DOM.
import { deflateSync, inflateSync } from "fflate";
import { GUIDE_TOO_LARGE, LIMITS } from "./limits.js";
import { studentCopy } from "./student-copy.js";

const DAMAGED =
  "This link is incomplete or damaged. Email often cuts a long link short. " +
  "Copy the whole link into the address bar, or ask your instructor for the guide as a file.";

/**
 * The address, from its #, that opens a guide: for homework, always the student's copy. Throws the guide's first
 * mistake, or a sentence if it is too long for a link.
 * @param {string} markdown
 */
export function guideLink(markdown) {
  const bytes = deflateSync(new TextEncoder().encode(studentCopy(markdown)), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (packed.length > LIMITS.link)
    throw new Error("This guide is too long for a link. Hand it out as a file.");
  return `#/learn/shared?guide=${packed}`;
}

/** @param {string} packed */
function unpack(packed) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    // Whatever does not fit is thrown away, so a small link cannot fill the memory.
    const out = new Uint8Array(LIMITS.guide + 1);
    return inflateSync(
      Uint8Array.from(binary, (letter) => letter.charCodeAt(0)),
      { out },
    );
  } catch (error) {
    throw new Error(error instanceof RangeError ? GUIDE_TOO_LARGE : DAMAGED);
  }
}

/**
 * The Markdown in a link. Throws a sentence.
 * @param {string} text The link, or only the value of its `guide=`.
 */
export function readGuideLink(text) {
  // Email wraps a link, and a sentence may end right after it.
  const packed = /^[\w-]*/.exec((text.split("guide=").at(-1) ?? "").replace(/\s/g, ""))?.[0];
  if (!packed) throw new Error(DAMAGED);
  if (packed.length > LIMITS.link) throw new Error("This link is too long. Ask for the guide as a file.");
  const bytes = unpack(packed);
  if (bytes.length > LIMITS.guide) throw new Error(GUIDE_TOO_LARGE);
  return new TextDecoder().decode(bytes);
}
