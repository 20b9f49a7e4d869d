// What Go has written into the page, and how the page writes a copy of itself. The Go types explain the fields.

import { unpack } from "./bytes.js";

/**
 * @typedef {object} Saved A world: page.World in Go.
 * @property {string} title
 * @property {string} sentence
 * @property {string} [author]
 * @property {string[]} [comments]
 * @property {string} [key]
 * @property {number} [prime]
 * @property {number} [speed]
 * @property {number} width
 * @property {number} height
 * @property {string} edge
 * @property {string} grows
 * @property {string} family
 * @property {string[]} [knobs]
 * @property {string} seed
 * @property {string} generation
 * @property {string} layers
 * @property {{density: string, width: number, height: number, generation: string}} [soup]
 * @property {Record<string, string>} [cells]
 * @property {string} program
 * @property {[string, string][]} [moved] The controls that had been moved when a page saved it. Its family and
 *   knobs have followed them, but its program has not.
 *
 * @typedef {object} Program
 * @property {number} width
 * @property {number} height
 * @property {boolean} wall
 * @property {boolean} full
 * @property {number} layers
 * @property {number} states
 * @property {Kernel} own
 * @property {Kernel} general
 * @property {string} cover
 * @property {string} fill
 * @property {string} age
 * @property {string} view
 * @property {{screen: string, exposure?: string, memory: number, uniforms: Record<string, number[]>}} drawing
 * @property {Chances} rule
 *
 * @typedef {{source: string, groups: number[], trial: Trial}} Kernel
 *
 * @typedef {object} Trial
 * @property {number} width
 * @property {number} height
 * @property {string} seed
 * @property {string} generation
 * @property {string} density
 * @property {number} steps
 * @property {number[]} thresholds
 * @property {string[]} digests
 *
 * @typedef {object} Chances
 * @property {{axes: number[], values: number[]}[]} tables
 * @property {number[]} tableOf
 * @property {number[]} entryOf
 * @property {Slider[]} sliders
 * @property {string} suffix
 * @property {Knob[]} knobs
 * @property {string[]} stages
 * @property {number} columns
 * @property {number} rows
 * @property {number[][]} [paints]
 * @property {number[]} [marks]
 *
 * @typedef {{counts: string, chance: string}} Item
 * @typedef {{name: string, entries: number[], occurs: boolean, items: Item[], knobs: string[]}} Slider
 * @typedef {{name: string, title: string, kind: string, setting: string, values: string[], axis: number}} Knob
 */

const WORLDS = "script[data-world]";

/** The page as it came, before the script has touched it. */
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** The page's first world, or that of a gallery's key. @param {string?} key @returns {Saved?} */
export function findSaved(key) {
  const found = [...pristine.querySelectorAll(WORLDS)].find((e) => key === null || e.getAttribute("data-key") === key);
  return found ? JSON.parse(found.textContent ?? "") : null;
}

/** @param {Saved} saved @returns {Promise<Program>} */
export async function programOf(saved) {
  return JSON.parse(new TextDecoder().decode(await unpack(saved.program)));
}

/** This page with another world, and no gallery. @param {Saved} saved @param {string} poster @returns {Blob} */
export function pageOf(saved, poster) {
  const page = /** @type {HTMLElement} */ (pristine.cloneNode(true));
  const [first, ...others] = page.querySelectorAll(WORLDS);
  for (const e of [...others, ...page.querySelectorAll(".gallery")]) e.remove();
  first.removeAttribute("data-key");
  first.textContent = JSON.stringify({ ...saved, key: undefined, prime: undefined }).replaceAll("<", "\\u003c");
  for (const e of page.querySelectorAll("title, #title")) e.textContent = saved.title;
  for (const e of page.querySelectorAll("#sentence")) e.textContent = saved.sentence;
  page.querySelector("meta[name=description]")?.setAttribute("content", saved.sentence);
  page.querySelector("#poster")?.setAttribute("src", poster);
  return new Blob(["<!DOCTYPE html>\n", page.outerHTML], { type: "text/html" });
}
