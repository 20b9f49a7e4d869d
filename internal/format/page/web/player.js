// Runs a world in time and draws it. It tells the panel of any news with a "change" event.

import { Camera } from "./camera.js";
import { middle } from "./cells.js";
import { say } from "./dom.js";

/** @import {Screen} from "./screen.js" */
/** @import {World} from "./world.js" */

const FRAME = 40; // the most milliseconds of work to give the GPU at once
const CHECKPOINTS = 20_000; // milliseconds between them, which a lost context has to make up

export class Player extends EventTarget {
  running = false;
  /** In steps a second. */
  speed;
  /** A stroke of the pen holds the world still. */
  held = false;
  mayFlash = false;
  /** The way to a generation, while the world is on it. @type {{from: bigint, to: bigint, run: boolean}?} */
  journey = null;
  #request = 0;
  #owed = 0; // steps
  #batch = 1; // the most steps that the GPU has time for
  #lastFrame = 0;
  #drawing = 0; // the milliseconds that a frame takes in any case, which are many without a GPU
  #lastCheckpoint = performance.now();
  #stale = true; // the canvas
  #closed = false;

  /** @param {World} world @param {HTMLCanvasElement} canvas @param {Screen} screen */
  constructor(world, canvas, screen) {
    super();
    this.world = world;
    this.screen = screen;
    this.speed = Math.max(30, world.saved.speed ?? 0);
    this.camera = new Camera(canvas, world.program);
  }

  /** Frames a pattern with some room, and a landscape whole. A soup gets cells large enough to see. */
  frameStart() {
    const { program, checkpoint, saved } = this.world, all = middle(program, program);
    const box = this.world.boxOf(checkpoint.cells) ?? all, width = box.right - box.left, height = box.bottom - box.top;
    const room = Math.max(24, width / 2, height / 2) * (saved.soup ? 6 : 1);
    if (program.rule.columns * program.rule.rows > 1) {
      this.camera.frame(all);
    } else if (width > 0.9 * program.width && height > 0.9 * program.height) {
      this.camera.frame(all, 2);
    } else {
      this.camera.frame({
        left: Math.max(0, box.left - room), right: Math.min(program.width, box.right + room),
        top: Math.max(0, box.top - room), bottom: Math.min(program.height, box.bottom + room),
      });
    }
  }

  /** Whether the world can be looked at and changed just now. */
  get ready() { return !this.journey && !this.#closed && !this.world.field.gpu.lost; }

  get stride() { return this.mayFlash ? 1 : this.world.stride; }

  /** Says that the world or the player is not as it was. */
  changed() {
    this.redraw();
    this.dispatchEvent(new Event("change"));
  }

  redraw() {
    this.#stale = true;
    this.#wake();
  }

  #wake() {
    if (!this.#request) this.#request = requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {boolean} running */
  run(running) {
    this.running = running;
    this.#owed = 0;
    this.#lastFrame = performance.now();
    this.changed();
  }

  /** @param {number} steps @param {bigint} [shownAt] @returns {boolean} whether all were taken */
  advance(steps, shownAt) {
    const whole = this.world.advance(steps, shownAt);
    if (!whole) {
      this.running = false;
      say(`At generation ${this.world.generation} the pattern has reached the wall of this page, and stops. ` +
        "Life+ itself would give it more room.", {
        button: "Go on anyway",
        action: () => { this.world.passWall(); this.run(true); },
      });
    }
    if (performance.now() - this.#lastCheckpoint > CHECKPOINTS) {
      this.world.moment();
      this.#lastCheckpoint = performance.now();
    }
    return whole;
  }

  /** Fits the batch to the time that the last one took. @param {number} steps @param {number} took */
  #pace(steps, took) {
    if (took > 1.5 * FRAME) this.#batch = Math.ceil(this.#batch / 2);
    else if (took < FRAME && steps >= this.#batch) this.#batch = Math.min(Math.ceil(1.5 * this.#batch), 2048);
  }

  /** @param {number} now */
  #frame(now) {
    const gpu = this.world.field.gpu;
    this.#request = 0;
    if (!this.ready || document.hidden) return;
    if (gpu.busy) return this.#wake();
    if (this.running && !this.held) this.#keepTime(Math.max(0, now - this.#lastFrame));
    this.#lastFrame = now;
    if (this.#stale) this.screen.draw(this.world, this.camera);
    this.#stale = false;
    gpu.flush();
    if (this.running) this.#wake();
  }

  /** Steps that there is no time for are not made up later. @param {number} elapsed */
  #keepTime(elapsed) {
    const stride = this.stride;
    this.#owed = Math.min(this.#owed + this.speed * (elapsed + 0.01) / 1000, Math.max(this.#batch, stride) + 0.99);
    const steps = Math.floor(this.#owed / stride) * stride;
    if (!steps) return;
    this.#owed -= steps;
    this.#drawing = Math.min(elapsed, steps === stride ? 250 : this.#drawing);
    this.#pace(steps, elapsed - this.#drawing + FRAME / 2);
    this.advance(steps);
    this.changed();
  }

  /** Goes to a later generation, as fast as it can. @param {bigint} to @param {boolean} run on from there */
  async travel(to, run) {
    const world = this.world, journey = this.journey = { from: world.generation, to, run };
    this.run(false);
    for (; world.generation < journey.to; await new Promise((done) => setTimeout(done))) {
      if (document.hidden) await new Promise((done) => addEventListener("visibilitychange", done, { once: true }));
      if (this.journey !== journey || world.field.gpu.lost) return;
      // A palette that shows the past must see each of the last steps.
      const unseen = Number(journey.to - world.generation) - world.program.drawing.memory, began = performance.now();
      const steps = Math.max(1, Math.min(this.#batch, unseen));
      if (unseen <= 0) this.screen.expose(world, this.camera);
      if (!this.advance(steps, journey.to)) this.stop();
      world.field.finish();
      this.#pace(steps, (performance.now() - began) / 5); // nothing is drawn, so batches may be long
      this.dispatchEvent(new Event("change"));
    }
    if (this.journey !== journey) return;
    this.journey = null;
    this.#batch = 1;
    this.run(journey.run);
  }

  /** Ends the journey where it is. */
  stop() { if (this.journey) Object.assign(this.journey, { to: this.world.generation, run: false }); }

  /** What the canvas shows of the world, at most so many pixels on a side. @param {number} side */
  picture(side = Infinity) {
    const [x, y, width, height] = this.screen.draw(this.world, this.camera);
    const shrink = Math.min(1, side / Math.max(width, height)), copy = document.createElement("canvas");
    copy.width = Math.ceil(width * shrink);
    copy.height = Math.ceil(height * shrink);
    copy.getContext("2d")?.drawImage(this.camera.canvas, x, y, width, height, 0, 0, copy.width, copy.height);
    return copy;
  }

  close() {
    this.#closed = true;
    this.journey = null;
    this.world.field.close();
  }
}
