// The fragment of the page's address, which says how to get from the page's own world to the present one:
//
//   #seed=7&B3=0.5@120,0.6@130&knob_q=0.7@400&generation=1000

import { KNOB } from "./rule.js";

/**
 * @typedef {{name: string, value: string, generation: bigint}} Change A control that moved, and when.
 *
 * @typedef {object} Link
 * @property {string?} world The key of a gallery's.
 * @property {bigint?} seed
 * @property {bigint?} generation
 * @property {Change[]} changes By generation.
 * @property {string[]} flags
 */

export const LAST_GENERATION = 2n ** 56n - 1n;

// The page's cells have given way to a soup; the world has gone on against its wall; what came later is not in it.
export const REFILLED = "refilled", PAST_WALL = "past-wall", EDITED = "edited";

/** @returns {Link} */
export function emptyLink() { return { world: null, seed: null, generation: null, changes: [], flags: [] }; }

/** @param {string} name @param {string} text @param {bigint} most */
function wholeNumber(name, text, most) {
  if (/^\d{1,20}$/.test(text) && BigInt(text) <= most) return BigInt(text);
  throw new RangeError(`the ${name} must be a whole number from 0 to ${most}, and not “${text}”`);
}

/** Throws a RangeError that says what is wrong with a damaged one. @param {string} fragment @returns {Link} */
export function parseLink(fragment) {
  const link = emptyLink();
  for (const [name, text] of new URLSearchParams(fragment.replace(/^#/, ""))) {
    if (name === "seed") {
      link.seed = wholeNumber(name, text, 2n ** 64n - 1n);
    } else if (name === "generation") {
      link.generation = wholeNumber(name, text, LAST_GENERATION);
    } else if (name === "world") {
      link.world = text;
    } else if ([REFILLED, PAST_WALL, EDITED].includes(name) && !text) {
      link.flags.push(name);
    } else if (/^([BS]\d|C)$/.test(name) || name.startsWith(KNOB)) {
      for (const mark of text.split(",")) {
        const [value, ...when] = mark.split("@");
        const generation = when.length ? wholeNumber("generation", when.join("@"), LAST_GENERATION) : 0n;
        link.changes.push({ name, value, generation });
      }
    } else {
      throw new RangeError(`“${name}” is not seed, generation, a slider such as B3=0.5, or a knob such as knob_a=0.5`);
    }
  }
  link.changes.sort((a, b) => Number(a.generation - b.generation));
  return link;
}

/** @param {Link} link @returns {string} */
export function printLink(link) {
  let text = (link.world ? `world=${link.world}&` : "") + `seed=${link.seed}`;
  link.changes.forEach(({ name, value, generation }, i) => {
    text += (name === link.changes[i - 1]?.name ? "," : `&${name}=`) + value + (generation ? `@${generation}` : "");
  });
  return ["#" + text, ...link.flags, `generation=${link.generation}`].join("&");
}
