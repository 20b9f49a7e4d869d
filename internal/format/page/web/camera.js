// Which part of the world the canvas shows. Points are in the canvas's CSS pixels.

/** @import {Box, Size} from "./cells.js" */

/** @typedef {{x: number, y: number}} Point */

const MOST_ZOOM = 64;

export class Camera {
  x = 0; // the cell in the middle
  y = 0;
  zoom = 1; // pixels a cell
  /** What to keep in view as the canvas changes size, until the user moves. @type {{box: Box, least: number}?} */
  #framed = null;

  /** @param {HTMLCanvasElement} canvas @param {Size} world */
  constructor(canvas, world) {
    this.canvas = canvas;
    this.world = world;
  }

  /** @param {number} width @param {number} height */
  #fitting(width, height) { return Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height) || 1; }

  /** Shows all of a box, unless its cells would have fewer pixels than least. @param {Box} box */
  frame(box, least = 0) {
    this.#framed = { box, least };
    this.x = (box.left + box.right) / 2;
    this.y = (box.top + box.bottom) / 2;
    this.zoom = Math.max(least, Math.min(this.#fitting(box.right - box.left, box.bottom - box.top), MOST_ZOOM));
  }

  resized() { if (this.#framed) this.frame(this.#framed.box, this.#framed.least); }

  /** The place in the world, in cells and their fractions. @param {Point} point @returns {Point} */
  placeOf(point) {
    return {
      x: this.x + (point.x - this.canvas.clientWidth / 2) / this.zoom,
      y: this.y + (point.y - this.canvas.clientHeight / 2) / this.zoom,
    };
  }

  /** Moves the picture. The middle stays within the world. @param {number} right @param {number} down */
  pan(right, down) {
    this.#framed = null;
    this.x = Math.max(0, Math.min(this.x - right / this.zoom, this.world.width));
    this.y = Math.max(0, Math.min(this.y - down / this.zoom, this.world.height));
  }

  /** @param {number} factor @param {Point} point that stays where it is */
  magnify(factor, point = { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 }) {
    const before = this.placeOf(point), least = this.#fitting(this.world.width, this.world.height) / 2;
    this.zoom = Math.min(Math.max(least, this.zoom * factor), MOST_ZOOM);
    const after = this.placeOf(point);
    this.pan((after.x - before.x) * this.zoom, (after.y - before.y) * this.zoom);
  }
}
