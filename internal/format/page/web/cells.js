// A world's cells in main memory, laid out as the shaders have them.

/** @import {Bytes} from "./bytes.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box The last two lie just outside it. */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {layers: number, states: number}} Shape */

export const AGE_BITS = 8;

/** A box of some size in the middle of a world. @param {Size} world @param {Size} size @returns {Box} */
export function middle(world, size) {
  const left = (world.width >> 1) - (size.width >> 1), top = (world.height >> 1) - (size.height >> 1);
  return { left, top, right: left + size.width, bottom: top + size.height };
}

/** The bits of a row's word that lie between two columns. @type {(word: number, from: number, to: number) => number} */
function columns(word, from, to) {
  const low = (/** @type {number} */ n) => n >= 32 ? -1 : ~(-1 << Math.max(n, 0));
  return low(to - 32 * word) & ~low(from - 32 * word);
}

/** Planes of a bit a cell: first the layers of shaders/word.glsl, and then the bits of the ages. */
export class Cells {
  /** @param {Shape} shape @param {number} planes how many to hold */
  constructor(shape, planes = shape.layers + AGE_BITS) {
    this.shape = shape;
    this.stride = 4 * Math.ceil(shape.width / 128);
    const size = this.stride * shape.height;
    this.planes = Array.from({ length: planes }, () => new Uint32Array(size));
    this.bytes = 4 * size * planes;
  }

  copy() {
    const twin = new Cells(this.shape, this.planes.length);
    twin.planes.forEach((plane, i) => plane.set(this.planes[i]));
    return twin;
  }

  /** A cell's bit in each plane, the first lowest: 1 for a newborn. @param {number} x @param {number} y */
  at(x, y) {
    return this.planes.reduce((cell, plane, i) => cell | (plane[y * this.stride + (x >> 5)] >>> x & 1) << i, 0);
  }

  /** @param {number} x @param {number} y */
  alive(x, y) {
    return (this.at(x, y) & (this.shape.states > 2 ? (1 << this.shape.layers) - 1 : 1)) === 1;
  }

  /** @param {number} x @param {number} y @param {number} cell as at returns it */
  set(x, y, cell) {
    const word = y * this.stride + (x >> 5);
    this.planes.forEach((plane, i) => { plane[word] = plane[word] & ~(1 << x) | (cell >> i & 1) << x; });
  }

  /** Makes all cells outside a box alike. @param {Box} box @param {number} cell */
  surround(box, cell) {
    this.planes.forEach((plane, i) => {
      for (let at = 0; at < plane.length; at++) {
        const y = Math.floor(at / this.stride), word = at % this.stride;
        const kept = y >= box.top && y < box.bottom ? columns(word, box.left, box.right) : 0;
        plane[at] = plane[at] & kept | -(cell >> i & 1) & ~kept & columns(word, 0, this.shape.width);
      }
    });
  }

  /** The box around the cells that differ from a background, if any do. @param {number} background @returns {Box?} */
  box(background) {
    const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    const inside = Int32Array.from({ length: this.stride }, (_, word) => columns(word, 0, this.shape.width));
    this.planes.slice(0, this.shape.layers).forEach((plane, i) => {
      const usual = -(background >> i & 1);
      for (let y = 0, at = 0; y < this.shape.height; y++) {
        for (let word = 0; word < this.stride; word++, at++) {
          const bits = (plane[at] ^ usual) & inside[word];
          if (!bits) continue;
          box.left = Math.min(box.left, 32 * word + 31 - Math.clz32(bits & -bits));
          box.right = Math.max(box.right, 32 * word + 32 - Math.clz32(bits));
          box.top = Math.min(box.top, y);
          box.bottom = Math.max(box.bottom, y + 1);
        }
      }
    });
    return box.right ? box : null;
  }

  /** The planes of a saved world's layer, and whether it has a byte a cell, or else a bit. @param {string} name */
  #layout(name) {
    const layers = this.planes.slice(0, this.shape.layers);
    if (name === "ages") return { planes: this.planes.slice(layers.length), wide: true };
    if (name === "states") return { planes: layers, wide: true };
    if (name === "colors") return { planes: [layers[1]], wide: false };
    if (this.shape.states === 2) return { planes: [layers[0]], wide: false };
    return { planes: [layers.reduce((live, layer) => live.map((word, i) => word & ~layer[i]))], wide: false };
  }

  /**
   * A layer as it is saved and digested.
   * @param {string} name
   * @param {Box} box which starts at a whole word
   * @returns {Bytes}
   */
  layer(name, box) {
    const { planes, wide } = this.#layout(name), width = box.right - box.left;
    const length = wide ? width : Math.ceil(width / 8), bytes = new Uint8Array(length * (box.bottom - box.top));
    planes.forEach((plane, i) => {
      for (let y = box.top, row = 0; y < box.bottom; y++, row += length) {
        for (let x = 0; x < width; x += 32) {
          let bits = plane[y * this.stride + (box.left + x >> 5)] & columns(0, 0, width - x);
          for (let at = row + (wide ? x : x >> 3); bits; at++, bits >>>= wide ? 1 : 8) {
            bytes[at] |= wide ? (bits & 1) << i : bits;
          }
        }
      }
    });
    return bytes;
  }

  /** The reverse of layer, where there are no cells yet. @param {string} name @param {Box} box @param {Bytes} bytes */
  addLayer(name, box, bytes) {
    const { planes, wide } = this.#layout(name), length = bytes.length / (box.bottom - box.top);
    bytes.forEach((byte, at) => {
      if (!byte) return;
      const x = box.left + at % length * (wide ? 1 : 8);
      const word = (box.top + Math.floor(at / length)) * this.stride + (x >> 5);
      for (let i = 0; i < planes.length; i++) planes[i][word] |= (wide ? byte >> i & 1 : byte) << x;
    });
  }
}
