// The rule as the controls have left it. Go has worked out every threshold, so this only looks them up.
//
// A control is a slider, named B3, S4 or C, or a knob, named knob_ and its own name.

import { thresholdOf } from "./field.js";

/** @import {Chances, Item, Knob, Slider} from "./file.js" */

const COLUMN = 0, ROW = 1, STAGE = 2; // the axes of a table, besides one for each set knob
export const KNOB = "knob_";

export class Rule {
  /** The sliders that have left their formulas and letters, with their chances. @type {Map<Slider, string>} */
  #moved = new Map();
  /** Their thresholds, by entry. @type {(number | undefined)[]} */
  #thresholds = [];
  /** Where the rule stands on each axis. */
  #place = [0, 0, 0];
  /** The length of each. @type {number[]} */
  #lengths = [];

  /** @param {Chances} chances */
  constructor(chances) {
    this.chances = chances;
    this.stages = chances.stages.map(BigInt);
    for (const knob of chances.knobs) {
      this.#lengths[knob.axis] = knob.values.length;
      if (knob.kind === "set") this.#place[knob.axis] = knob.values.indexOf(knob.setting);
    }
  }

  /** The controls that differ from the saved rule's, with their values. @returns {[string, string][]} */
  get moves() {
    const knobs = this.chances.knobs.filter((knob) => knob.kind === "set" && this.valueOf(knob) !== knob.setting);
    /** @type {(name: string, value: string) => [string, string]} */
    const move = (name, value) => [name, value];
    return [
      ...knobs.map((knob) => move(KNOB + knob.name, this.valueOf(knob))),
      ...[...this.#moved].map(([slider, chance]) => move(slider.name, chance)),
    ];
  }

  /**
   * Moves a control, or throws a RangeError that says why not.
   * @param {string} name
   * @param {string} value a decimal
   * @param {boolean} checked whether to refuse what check would; several knobs may be sound only once all have moved
   */
  move(name, value, checked = false) {
    const slider = this.chances.sliders.find((s) => s.name === name && s.occurs);
    const knob = this.chances.knobs.find((k) => KNOB + k.name === name && k.kind === "set");
    if (slider) this.#slide(slider, value);
    else if (knob) this.#turn(knob, value, checked);
    else throw new RangeError(`this world has no slider or knob “${name}”`);
  }

  /** @param {Slider} slider @param {string} chance */
  #slide(slider, chance) {
    if (!/^(0(\.\d{1,9})?|1(\.0+)?)$/.test(chance)) {
      throw new RangeError(`${slider.name} needs a chance from 0 to 1, such as 0.75, and not “${chance}”`);
    }
    this.#moved.set(slider, chance.includes(".") ? chance.replace(/\.?0*$/, "") : chance);
    for (const entry of slider.entries) this.#thresholds[entry] = thresholdOf(chance);
  }

  /** Takes back the sliders that it moves. @param {Knob} knob @param {string} value @param {boolean} checked */
  #turn(knob, value, checked) {
    const stop = knob.values.findIndex((v) => v === value || Number(v) === parseFloat(value) && !isNaN(Number(value)));
    if (stop < 0) throw new RangeError(`the knob ${knob.name} has no stop at “${value}”`);
    if (checked) this.check(this.#place.map((at, axis) => axis === knob.axis ? stop : at));
    this.#place[knob.axis] = stop;
    for (const slider of this.chances.sliders.filter((s) => s.knobs.includes(knob.name))) {
      this.#moved.delete(slider);
      for (const entry of slider.entries) this.#thresholds[entry] = undefined;
    }
  }

  /** Throws unless all formulas give chances in every plot and stage, which lie side by side in a table. */
  check(place = this.#place) {
    for (const { axes, values } of this.chances.tables) {
      const first = this.#index(axes, [0, 0, 0, ...place.slice(STAGE + 1)]);
      const count = axes.reduce((n, axis) => axis <= STAGE ? n * this.#lengths[axis] : n, 1);
      if (values.slice(first, first + count).includes(-1)) {
        throw new RangeError("with the knobs there, a formula gives no chance from 0 to 1");
      }
    }
  }

  /** @param {number[]} axes @param {number[]} place */
  #index(axes, place) { return axes.reduceRight((index, axis) => index * this.#lengths[axis] + place[axis], 0); }

  /** Follows the ramps on to a generation, and says whether they have moved. @param {bigint} generation */
  reach(generation) {
    const was = this.#place[STAGE];
    while (this.nextStage !== undefined && this.nextStage <= generation) this.#place[STAGE]++;
    return this.#place[STAGE] !== was;
  }

  /** The generation at which a ramp moves next. */
  get nextStage() { return this.stages.at(this.#place[STAGE] + 1); }

  /** The index of a set or ramped knob's value. @param {Knob} knob */
  stopOf(knob) { return this.#place[knob.axis]; }

  /** @param {Knob} knob */
  valueOf(knob) { return knob.values[this.stopOf(knob)]; }

  /** What the sliders show: by default in the middle plot. @param {number} entry */
  unpainted(entry, column = this.chances.columns >> 1, row = this.chances.rows >> 1) {
    const table = this.chances.tables[this.chances.tableOf[entry]];
    this.#place[COLUMN] = column;
    this.#place[ROW] = row;
    return this.#thresholds[entry] ?? table.values[this.#index(table.axes, this.#place)];
  }

  /** @param {number} entry @param {number} column @param {number} row */
  threshold(entry, column, row) {
    const { paints, marks, columns } = this.chances, mark = marks?.[row * columns + column];
    return paints && mark ? paints[mark - 1][entry] : this.unpainted(entry, column, row);
  }

  /** @param {Slider} slider @returns {Item[]} */
  itemsOf(slider) {
    const chance = this.#moved.get(slider);
    return chance ? [{ counts: slider.name.slice(1), chance }] : slider.items;
  }

  /** The rule with its formulas, as Life+ prints it. */
  get family() {
    const sliders = this.chances.sliders.filter((s) => s.occurs);
    const tail = (/** @type {string} */ chance) => chance === "1" ? "" : "=" + chance;
    const half = (/** @type {string} */ letter) => {
      const counts = new Map([["1", ""]]);
      for (const item of sliders.filter((s) => s.name[0] === letter).flatMap((s) => this.itemsOf(s))) {
        counts.set(item.chance, (counts.get(item.chance) ?? "") + item.counts);
      }
      return letter + [...counts].filter(([chance, n]) => n && chance !== "0").map(([chance, n]) => n + tail(chance));
    };
    const fading = sliders.filter((s) => s.name === "C");
    const states = fading.map((s) => "/C" + s.items[0].counts + tail(this.itemsOf(s)[0].chance));
    return `${half("B")}/${half("S")}${states}${this.chances.suffix}`;
  }

  /** The settings of the family's knobs, such as "set a=0.7". */
  get settings() {
    const used = this.chances.sliders.flatMap((s) => this.#moved.has(s) ? [] : s.knobs);
    return this.chances.knobs.filter((knob) => used.includes(knob.name))
      .map((knob) => `${knob.kind} ${knob.name}=${knob.kind === "set" ? this.valueOf(knob) : knob.setting}`);
  }
}
