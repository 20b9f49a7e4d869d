// A running world: its field, its rule with the changes to it, and the way back to any of that.

import { pack, sha256, unpack } from "./bytes.js";
import { Cells, middle } from "./cells.js";
import { CERTAIN, check, Field } from "./field.js";
import { flashes } from "./flashing.js";
import { EDITED, LAST_GENERATION, PAST_WALL, REFILLED } from "./link.js";
import { Rule } from "./rule.js";

/** @import {Box} from "./cells.js" */
/** @import {Kernel, Program, Saved} from "./file.js" */
/** @import {Gpu} from "./gpu.js" */
/** @import {Change, Link} from "./link.js" */

/**
 * @typedef {object} Story How the world came to be. It is replaced, never changed.
 * @property {bigint} seed
 * @property {Change[]} changes
 * @property {string[]} flags
 * @property {Link?} lastLink If no link can tell the story any more, the last that could.
 *
 * @typedef {{cells: Cells, generation: bigint, story: Story}} Moment
 */

const MOST_CHANGES = 500; // in a link, which is then some 6 kB long
const OLDEST = 255; // the age at which cells stop counting

export class World {
  generation = 0n;
  /** @type {Story} */
  story = { seed: 0n, changes: [], flags: [], lastLink: null };
  /** The generations from one that is shown to the next: more than 1 if the rule flashes. */
  stride = 1;
  /** Counts the times that cells were written, as opposed to stepped. */
  edits = 0;
  #applied = 0; // of the story's changes
  /** @type {Set<Kernel>} */
  #checked = new Set();
  #safe = 0; // the steps that cannot reach the wall
  /** Around all cells since the last write, in a world that would grow. @type {Box?} */
  #used = null;

  /** @param {Gpu} gpu @param {Saved} saved @param {Program} program */
  constructor(gpu, saved, program) {
    this.saved = saved;
    this.program = program;
    this.field = new Field(gpu, program);
    this.rule = this.#savedRule();
    this.kernel = program.own;
    /** The last cells that were kept in main memory. No edit has followed them. @type {Moment} */
    this.checkpoint = { cells: new Cells(this.field.shape, 0), generation: 0n, story: this.story };
  }

  #savedRule() {
    const rule = new Rule(this.program.rule);
    for (const [name, value] of this.saved.moved ?? []) rule.move(name, value);
    return rule;
  }

  /** Goes to a link's start, or throws a RangeError if the link does not fit this world. @param {Link} link */
  async begin(link) {
    const trial = this.#savedRule(), { cells: layers = {}, soup } = this.saved;
    link.changes.forEach(({ name, value, generation }, i) => {
      trial.move(name, value);
      if (link.changes[i + 1]?.generation !== generation) trial.check();
    });
    const flags = link.flags.filter((flag) => flag !== EDITED);
    const story = { seed: link.seed ?? BigInt(this.saved.seed), changes: link.changes, flags, lastLink: null };
    const generation = this.#firstGeneration(flags);
    if (link.generation !== null && link.generation < generation) {
      throw new RangeError(`this page begins at generation ${generation}, and cannot go back to ${link.generation}`);
    }
    if (soup || flags.includes(REFILLED)) return this.#fill(story);
    const cells = new Cells(this.field.shape), box = middle(this.program, this.saved);
    for (const name in layers) cells.addLayer(name, box, await unpack(layers[name]));
    if (this.program.full) cells.surround(box, cells.at(box.left, box.top));
    this.restore({ cells, generation, story });
  }

  /** @param {string[]} flags */
  #firstGeneration(flags) {
    return BigInt(this.saved.soup?.generation ?? (flags.includes(REFILLED) ? 0 : this.saved.generation));
  }

  /** @param {Story} story */
  #fill(story) {
    const soup = this.saved.soup, generation = this.#firstGeneration(story.flags);
    const cells = this.field.soup(story.seed, generation, soup?.density ?? "0.5");
    if (soup) cells.surround(middle(this.program, soup), 0);
    this.restore({ cells, generation, story });
  }

  /** Starts anew from a soup of another seed, with the controls as they are. */
  refill() {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    // The last move of each control does what all its moves did.
    const changes = this.story.changes.slice(0, this.#applied)
      .filter((change, i, all) => all.findLastIndex((other) => other.name === change.name) === i);
    const flags = this.saved.soup ? [] : [REFILLED];
    this.#fill({ seed, changes: changes.map((change) => ({ ...change, generation: 0n })), flags, lastLink: null });
  }

  /** Keeps the present in main memory. @returns {Moment} */
  moment() {
    this.checkpoint = { cells: this.field.read(), generation: this.generation, story: this.story };
    return this.checkpoint;
  }

  /** @param {Moment} moment */
  restore(moment) {
    ({ generation: this.generation, story: this.story } = this.checkpoint = moment);
    this.rule = this.#savedRule();
    this.#applied = 0;
    this.#catchUp(true);
    this.#write(moment.cells, 0, this.program.height);
  }

  /** Goes back to the checkpoint on a new context. Steps then lead to where the world was. @param {Gpu} gpu */
  revive(gpu) {
    this.field = new Field(gpu, this.program);
    this.#checked.clear();
    this.restore({ ...this.checkpoint, story: this.story });
  }

  /** Takes edited cells, which differ from the present only in some rows. @param {Cells} cells */
  edit(cells, top = 0, bottom = this.program.height) {
    this.story = { ...this.story, changes: this.story.changes.slice(0, this.#applied), lastLink: this.link };
    this.checkpoint = { cells, generation: this.generation, story: this.story };
    this.#write(cells, top, bottom);
  }

  /** @param {Cells} cells @param {number} top @param {number} bottom */
  #write(cells, top, bottom) {
    this.field.write(cells, top, bottom);
    this.edits++;
    this.#safe = 0;
    if (bottom - top === this.program.height) this.#used = null;
  }

  /** Moves a control, which ends any future that a link had planned. @param {string} name @param {string} value */
  move(name, value) {
    const changes = this.story.changes.slice(0, this.#applied), last = changes.at(-1);
    const lastLink = this.story.lastLink ?? (changes.length < MOST_CHANGES ? null : this.link);
    this.rule.move(name, value, true);
    if (last?.name === name && last.generation === this.generation) changes.pop();
    this.#applied = changes.push({ name, value, generation: this.generation });
    this.story = { ...this.story, changes, lastLink };
    this.#catchUp(true);
  }

  /** Gives the field the rule of this generation. @param {boolean} stale */
  #catchUp(stale) {
    const { rule, program, story: { changes } } = this;
    for (; changes[this.#applied]?.generation <= this.generation; this.#applied++, stale = true) {
      rule.move(changes[this.#applied].name, changes[this.#applied].value);
    }
    if (!rule.reach(this.generation) && !stale) return;
    const kernel = rule.moves.length ? program.general : program.own;
    if (!this.#checked.has(kernel)) check(this.field.gpu, program, kernel);
    this.#checked.add(this.kernel = kernel);
    this.field.setThresholds(kernel, program.rule.columns, program.rule.rows,
      (group, column, row) => rule.threshold(kernel.groups[group], column, row));
    this.stride = flashes(rule) ? program.states : 1;
  }

  /** Whether the world stands for an endless plane. As in Life+, chance ends that, and so do births from nothing. */
  get #endless() {
    const { rule, program } = this;
    return this.saved.grows !== "" && program.wall && !this.story.flags.length &&
      (program.full || rule.unpainted(program.rule.entryOf[0]) === 0) &&
      program.rule.tableOf.every((_, entry) => rule.unpainted(entry) % CERTAIN === 0);
  }

  /** The box around the pattern, if there is one. @param {Cells} cells */
  boxOf(cells) { return cells.box(this.program.full ? cells.at(0, 0) : 0); }

  /** Nothing moves faster than a cell a step, so one look holds for as many steps as the wall is away. */
  #lookAtWall() {
    const { width, height } = this.program;
    const across = this.saved.grows.includes("x"), down = this.saved.grows.includes("y");
    const box = this.boxOf(this.field.read(false)) ?? middle(this.program, { width: 0, height: 0 });
    const gaps = [across ? [box.left, width - box.right] : [], down ? [box.top, height - box.bottom] : []];
    const reach = this.#safe = Math.min(128, ...gaps.flat()), used = this.#used ?? box;
    this.#used = {
      left: across ? Math.min(used.left, box.left - reach) : 0,
      right: across ? Math.max(used.right, box.right + reach) : width,
      top: down ? Math.min(used.top, box.top - reach) : 0,
      bottom: down ? Math.max(used.bottom, box.bottom + reach) : height,
    };
  }

  /** Lets the world go on against its wall. */
  passWall() { this.story = { ...this.story, flags: [...this.story.flags, PAST_WALL] }; }

  /**
   * Takes steps, and returns false if it had to stop at the wall.
   * @param {number} steps
   * @param {bigint} shownAt The generation that will be looked at. Ages that are only for show need not start sooner.
   */
  advance(steps, shownAt = 0n) {
    const wanted = this.generation + BigInt(steps), end = wanted < LAST_GENERATION ? wanted : LAST_GENERATION;
    while (this.generation < end) {
      const endless = this.#endless;
      if (endless && !this.#safe) this.#lookAtWall();
      if (endless && !this.#safe) return false;
      const stops = [end, this.rule.nextStage ?? end, this.story.changes[this.#applied]?.generation ?? end];
      const leg = Math.min(endless ? this.#safe : steps, ...stops.map((stop) => Number(stop - this.generation)));
      const seen = this.saved.layers.includes("ages") || shownAt < end ? end : shownAt;
      const aging = OLDEST - Number(seen - this.generation) + leg;
      if (!endless || this.program.full) this.#used = middle(this.program, this.program);
      this.field.step(this.kernel, this.story.seed, this.generation, leg, aging, this.#used);
      this.generation += BigInt(leg);
      this.#safe = endless ? this.#safe - leg : 0;
      this.#catchUp(false);
    }
    return true;
  }

  /** @returns {Link} */
  get link() {
    const { seed, changes, flags, lastLink } = this.story;
    return lastLink ?? { world: this.saved.key ?? null, seed, changes, flags, generation: this.generation };
  }

  /**
   * The cells, with the part that Life+ would hold: a pattern's extra room is left out until it is needed.
   * @param {string} names of the layers
   */
  #present(names = this.saved.layers) {
    const cells = this.field.read(names.includes("ages")), small = middle(this.program, this.saved);
    const box = this.#endless ? this.boxOf(cells) ?? small : null;
    const fits = box && box.left >= small.left && box.top >= small.top &&
      box.right <= small.right && box.bottom <= small.bottom;
    const area = fits ? small : middle(this.program, this.program);
    const layers = names.split(",").map((name) => ({ name, bytes: cells.layer(name, area) }));
    return { width: area.right - area.left, height: area.bottom - area.top, layers };
  }

  /** The size, the population and each layer's digest. */
  facts() {
    const { width, height, layers } = this.#present();
    let population = 0;
    for (let byte of layers[0].bytes) for (; byte; byte &= byte - 1) population++;
    return { width, height, population, digests: layers.map(({ name, bytes }) => ({ name, digest: sha256(bytes) })) };
  }

  /** The present, as a page holds it. @returns {Promise<Saved>} */
  async save() {
    // A gallery's world leaves out its ages to open sooner. They are its colors, so a file has them.
    const names = this.saved.key ? this.saved.layers.replace(/(,states)?$/, ",ages$1") : this.saved.layers;
    const { width, height, layers } = this.#present(names), { rule, story } = this;
    const saved = {
      ...this.saved, width, height, layers: names, soup: undefined,
      family: rule.family, knobs: rule.settings, moved: rule.moves,
      seed: String(story.seed), generation: String(this.generation), grows: story.flags.length ? "" : this.saved.grows,
    };
    const packed = await Promise.all(layers.map(async ({ name, bytes }) => [name, await pack(bytes)]));
    return { ...saved, cells: Object.fromEntries(packed) };
  }
}
