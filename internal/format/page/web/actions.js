// What the user can do to a world, and how to take it back.

import { Cells, middle } from "./cells.js";
import { download, say } from "./dom.js";
import { pageOf } from "./file.js";

/** @import {Point} from "./camera.js" */
/** @import {Player} from "./player.js" */
/** @import {Moment} from "./world.js" */

const UNDO_BYTES = 96 << 20;

export class Actions {
  /** @type {Moment[]} */
  past = [];
  /** The gesture that may go on, with no new step of undo: a click, or the name of a dragged control. */
  #gesture = "";
  /** Whether the user has drawn since the last Save world. */
  #drawn = false;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.world = player.world;
  }

  /** Whether the world has a drawing that neither its link nor a file holds. */
  get unsaved() { return this.#drawn && this.world.story.lastLink !== null; }

  /** Keeps the present for undo. */
  #remember() {
    const moment = this.world.moment();
    this.past = [...this.past, moment].slice(-Math.min(100, Math.ceil(UNDO_BYTES / moment.cells.bytes)));
    this.#gesture = "";
    return moment;
  }

  /** Goes back to the moment before the last change, and pauses. */
  undo() {
    const moment = this.past.pop();
    if (!moment) return;
    this.#gesture = "";
    this.world.restore(moment);
    say(this.player.running ? "Undone, and paused." : "", { seconds: 4 });
    this.player.run(false);
  }

  playOrPause() {
    say("");
    this.player.run(!this.player.running);
  }

  step() {
    this.player.advance(1);
    this.player.run(false);
  }

  clear() {
    this.#remember();
    this.world.edit(new Cells(this.world.field.shape));
    this.player.changed();
  }

  refill() {
    this.#remember();
    this.world.refill();
    say("");
    this.player.changed();
  }

  /**
   * The window's clicks. Paused, one toggles a cell. Running, one clears the world and two fill it.
   * @param {Point} place
   * @param {boolean} second whether it makes a double click
   */
  click(place, second) {
    const x = Math.floor(place.x), y = Math.floor(place.y), { width, height } = this.world.program;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    if (!this.player.running) {
      const cells = this.#remember().cells.copy();
      cells.set(x, y, cells.alive(x, y) ? 0 : 1);
      this.world.edit(cells, y, y + 1);
      this.#drawn = true;
      this.player.changed();
    } else if (second && this.#gesture === "click") {
      this.refill();
      this.past.pop(); // the cleared world, so that one undo brings the run back
    } else {
      this.clear();
      this.#gesture = "click";
      say("A click clears a running world, and a double click fills it.",
        { seconds: 8, button: "Undo", action: () => this.undo() });
    }
  }

  /**
   * Begins a stroke. The world stands still until it ends.
   * @param {Point} from
   * @param {number} cell what it draws: 1 or 0
   * @param {number} pixels the pen's width
   * @returns {{to: (place: Point) => void, end: (kept: boolean) => void}}
   */
  stroke(from, cell, pixels) {
    const { player, world } = this, before = this.#remember(), cells = before.cells.copy();
    const reach = Math.floor(pixels / 2 / player.camera.zoom), { width, height } = world.program;
    /** @type {(x: number, y: number) => void} */
    const dot = (x, y) => {
      for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
        const half = Math.floor(Math.sqrt(reach * (reach + 1) - (row - y) ** 2));
        for (let column = Math.max(0, x - half); column <= Math.min(width - 1, x + half); column++) {
          cells.set(column, row, cell);
        }
      }
    };
    /** @param {Point} place */
    const to = (place) => {
      const dx = place.x - from.x, dy = place.y - from.y, dots = Math.ceil(Math.hypot(dx, dy) / (1 + reach / 2)) || 1;
      for (let i = 1; i <= dots; i++) dot(Math.floor(from.x + dx * i / dots), Math.floor(from.y + dy * i / dots));
      const top = Math.max(0, Math.floor(Math.min(from.y, place.y)) - reach);
      const bottom = Math.min(height, Math.floor(Math.max(from.y, place.y)) + reach + 1);
      if (top < bottom) world.edit(cells, top, bottom);
      from = place;
      player.changed();
    };
    /** @param {boolean} kept */
    const end = (kept) => {
      if (kept) this.#drawn = true;
      else world.restore(this.past.pop() ?? before);
      player.held = false;
      player.changed();
    };
    player.held = true;
    to(from);
    return { to, end };
  }

  /** Moves a slider or a knob. One undo takes back a whole drag. @param {string} name @param {string} value */
  move(name, value) {
    if (this.#gesture !== name) this.#remember();
    this.#gesture = name;
    try {
      this.world.move(name, value);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      say(`That is too far: ${error.message}.`, { seconds: 4 });
    }
    this.player.changed();
  }

  endDrag() { this.#gesture = ""; }

  /** Shows all live cells, or else the whole world. */
  fit() {
    const { program, field } = this.world, box = this.world.boxOf(field.read(false)), all = middle(program, program);
    const room = 8;
    this.player.camera.frame(!box || !program.wall ? all :
      { left: box.left - room, top: box.top - room, right: box.right + room, bottom: box.bottom + room });
    this.player.redraw();
  }

  /** @param {string} ending */
  #fileName(ending) {
    const name = this.world.saved.title.match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 40).toLowerCase() ?? "world";
    return `${name}-${this.world.generation}${ending}`;
  }

  savePicture() {
    const name = this.#fileName(".png");
    this.player.picture().toBlob((blob) => blob && download(blob, name));
  }

  async saveWorld() {
    const name = this.#fileName(".html"), poster = this.player.picture(320).toDataURL("image/jpeg", 0.6);
    download(pageOf(await this.world.save(), poster), name);
    this.#drawn = false;
  }
}
