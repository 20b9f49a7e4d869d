// Whether a rule fills and empties the field by turns, which can cause seizures. The window asks the same questions.

import { CERTAIN } from "./field.js";

/** @import {Rule} from "./rule.js" */

/** @typedef {(cell: number) => number} Chance Of a cell by its neighbors' bits, plus 256 if it is alive. */

const ALIVE = 256, IN_LINE = 0b00011000, NEARLY = 0.9;

const LIVE_AMONG_NINE = Array.from({ length: 512 }, (_, cell) => cell.toString(2).replaceAll("0", "").length);

/** Whether the mean field swings there and back, from an empty world, a full one or a soup. @param {Chance} chance */
function swings(chance) {
  const leastSwing = 0.05, settling = 16, sums = new Array(10).fill(0);
  LIVE_AMONG_NINE.forEach((live, cell) => { sums[live] += chance(cell); });
  /** @type {(density: number) => number} */
  const next = (density) =>
    sums.reduce((all, sum, live) => all + sum * density ** live * (1 - density) ** (9 - live), 0);
  let soup = 0.5;
  for (let i = 0; i < settling; i++) soup = next(soup);
  return [0, 1, soup].map(next).some((first) => {
    const there = next(first) - first, back = next(next(first)) - next(first);
    return Math.min(there, back) <= -leastSwing && Math.max(there, back) >= leastSwing;
  });
}

/** Whether stripes one cell wide swap with their gaps. @param {Chance} chance */
function flipsStripes(chance) {
  // Where the majority rules, cells gather in domains and make no stripes.
  if ([0xff, 0x7f].every((many) => chance(ALIVE | many) > 0.5) && [0, 1, 3].every((few) => chance(few) < 0.5)) {
    return false;
  }
  // Where the majority rules, stripes would swap too, but cells gather in domains and make none.
  const gathers = Math.min(chance(ALIVE | 0xff), chance(ALIVE | 0x7f)) > 0.5 &&
    Math.max(chance(0), chance(0b10), chance(0b11)) < 0.5;
  return !gathers && chance(0xff ^ IN_LINE) >= NEARLY &&
    Math.max(chance(ALIVE | IN_LINE), chance(ALIVE | 0b111)) <= 1 - NEARLY;
}

/** Whether cells go round the ring of states together. @param {Chance} chance @param {number} fading */
function circles(chance, fading) {
  const sparked = chance(0) >= 1 - NEARLY && chance(0b10) >= NEARLY;
  return (chance(0) >= 0.5 || sparked) && chance(ALIVE | 0xff) <= 0.5 && fading >= NEARLY;
}

/** Looks at each paint, and at a grid of plots that takes in the corners. @param {Rule} rule @returns {boolean} */
export function flashes(rule) {
  const { entryOf, sliders, columns, rows, paints = [] } = rule.chances, fading = sliders.find((s) => s.name === "C");
  const spread = (/** @type {number} */ n) => [...new Set([0, 1, 2, 3, 4].map((i) => (n - 1) * i >> 2))];
  /** @type {((entry: number) => number)[]} */
  const places = paints.map((paint) => (entry) => paint[entry]);
  for (const x of spread(columns)) for (const y of spread(rows)) places.push((entry) => rule.threshold(entry, x, y));
  return places.some((threshold) => {
    /** @type {Chance} */
    const chance = (cell) => threshold(entryOf[cell]) / CERTAIN;
    return fading ? circles(chance, threshold(fading.entries[0]) / CERTAIN) : swings(chance) || flipsStripes(chance);
  });
}
