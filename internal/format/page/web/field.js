// A world's cells on the GPU, and the passes that fill and step them.

import { sha256 } from "./bytes.js";
import { AGE_BITS, Cells, middle } from "./cells.js";
import { UNITS } from "./gpu.js";

/** @import {Box, Size} from "./cells.js" */
/** @import {Kernel, Program} from "./file.js" */
/** @import {Gpu, Shader} from "./gpu.js" */

const BUFFERS = 4; // that WebGL 2 can always draw into at once
export const CERTAIN = 2 ** 32;

/** The threshold of a decimal from 0 to 1: floor(p · 2³² + ½). @param {string} decimal */
export function thresholdOf(decimal) {
  const [whole, places = ""] = decimal.split("."), unit = 10n ** BigInt(places.length);
  return Number((BigInt(whole + places) * 2n ** 33n + unit) / (2n * unit));
}

/** u_noise of shaders/noise.glsl. @param {bigint} seed @param {bigint} generation */
function noiseOf(seed, generation) { return new Uint32Array(BigUint64Array.of(seed, generation).buffer); }

/** Planes in an array texture. */
class Stack {
  /** @param {Gpu} gpu @param {number} texels across @param {number} rows @param {number} planes */
  constructor(gpu, texels, rows, planes) {
    const gl = this.gl = gpu.gl;
    this.texels = texels;
    this.rows = rows;
    this.texture = gpu.texture(gl.TEXTURE_2D_ARRAY, gl.NEAREST);
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA32UI, texels, rows, planes);
    this.halves = Array.from({ length: Math.ceil(planes / BUFFERS) }, (_, half) => {
      const target = gl.createFramebuffer(), first = BUFFERS * half;
      const buffers = Array.from({ length: Math.min(BUFFERS, planes - first) }, (_, i) => gl.COLOR_ATTACHMENT0 + i);
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      buffers.forEach((buffer, i) => gl.framebufferTextureLayer(gl.FRAMEBUFFER, buffer, this.texture, 0, first + i));
      gl.drawBuffers(buffers);
      if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {
        throw new Error("it is too large for this device's graphics.");
      }
      return target;
    });
  }

  /** @param {number} unit */
  bind(unit) {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
    this.gl.bindTexture(this.gl.TEXTURE_2D_ARRAY, this.texture);
  }

  /** Draws all planes with the shader that is in use. @param {Shader} shader */
  draw(shader) {
    this.halves.forEach((target, half) => {
      this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, target);
      shader.set("u_half", [half]);
      shader.draw();
    });
  }

  /** @param {Uint32Array[]} planes @param {number} rows how many, from the top */
  read(planes, rows = this.rows) {
    const gl = this.gl;
    planes.forEach((plane, i) => {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.halves[Math.floor(i / BUFFERS)]);
      gl.readBuffer(gl.COLOR_ATTACHMENT0 + i % BUFFERS);
      gl.readPixels(0, 0, this.texels, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, plane);
    });
    if (gl.isContextLost()) throw new Error("the graphics were lost."); // and what was read is no world
  }

  /** @param {Uint32Array[]} planes @param {number} top @param {number} bottom */
  write(planes, top, bottom) {
    const gl = this.gl;
    this.bind(UNITS.u_cells);
    planes.forEach((plane, i) => gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, top, i, this.texels, bottom - top, 1,
      gl.RGBA_INTEGER, gl.UNSIGNED_INT, plane.subarray(4 * this.texels * top, 4 * this.texels * bottom)));
  }

  close() {
    this.gl.deleteTexture(this.texture);
    for (const target of this.halves) this.gl.deleteFramebuffer(target);
  }
}

export class Field {
  #lastPlot = [0, 0];

  /** @param {Gpu} gpu @param {Program} program @param {Size} size */
  constructor(gpu, program, { width, height } = program) {
    this.gpu = gpu;
    this.program = program;
    this.shape = { width, height, layers: program.layers, states: program.states };
    this.texels = Math.ceil(width / 128);
    // Each pair is the present one, and then the one before, which the next step overwrites.
    this.cells = [0, 1].map(() => new Stack(gpu, this.texels, height, program.layers));
    this.ages = [0, 1].map(() => new Stack(gpu, this.texels, height, AGE_BITS));
    this.plots = gpu.texture(gpu.gl.TEXTURE_2D_ARRAY, gpu.gl.NEAREST);
  }

  /** Readies a shader to work on this field. @param {string} source */
  use(source) {
    const shader = this.gpu.shader(this.program.cover, source), { width, height } = this.shape;
    shader.use({ u_size: [width, height], u_band: [this.texels, height, 0, 0], u_lastPlot: this.#lastPlot });
    this.gpu.gl.viewport(0, 0, this.texels, height);
    this.#bind();
    return shader;
  }

  #bind() {
    this.cells[0].bind(UNITS.u_cells);
    this.cells[1].bind(UNITS.u_previous);
    this.ages[0].bind(UNITS.u_ages);
  }

  #bindPlots() {
    this.gpu.gl.activeTexture(this.gpu.gl.TEXTURE0 + UNITS.u_plots);
    this.gpu.gl.bindTexture(this.gpu.gl.TEXTURE_2D_ARRAY, this.plots);
  }

  /**
   * Lays a kernel's thresholds out as shaders/plots.glsl has them.
   * @param {Kernel} kernel
   * @param {number} columns
   * @param {number} rows
   * @param {(group: number, column: number, row: number) => number} thresholdAt
   */
  setThresholds(kernel, columns, rows, thresholdAt) {
    const gl = this.gpu.gl, groups = kernel.groups.length, plots = columns * rows;
    const depth = (Math.max(1, groups) + (groups >> 5) >> 2) + 1, words = new Uint32Array(4 * depth * plots);
    for (let plot = 0; plot < plots; plot++) {
      const index = (/** @type {number} */ word) => 4 * ((word >> 2) * plots + plot) + (word & 3);
      for (let group = 0; group < groups; group++) {
        const threshold = thresholdAt(group, plot % columns, Math.floor(plot / columns));
        words[index(group)] = threshold;
        if (threshold === CERTAIN) words[index(groups + (group >> 5))] |= 1 << 31 - group % 32;
      }
    }
    this.#bindPlots();
    gl.texImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.RGBA32UI, columns, rows, depth, 0,
      gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
    this.#lastPlot = [columns - 1, rows - 1];
  }

  /** The cells of a random fill. @param {bigint} seed @param {bigint} generation @param {string} density */
  soup(seed, generation, density) {
    const shader = this.use(this.program.fill), threshold = thresholdOf(density), cells = new Cells(this.shape);
    shader.use({ u_noise: noiseOf(seed, generation), u_density: [threshold >>> 0, threshold === CERTAIN ? ~0 : 0] });
    this.cells[1].draw(shader);
    this.cells[1].read(cells.planes.slice(0, this.shape.layers));
    return cells;
  }

  /**
   * @param {Kernel} kernel whose thresholds are set
   * @param {bigint} seed
   * @param {bigint} generation
   * @param {number} steps
   * @param {number} aging how many of the last steps move the ages on
   * @param {Box?} box outside of which all cells are empty, and stay so
   */
  step(kernel, seed, generation, steps, aging, box = null) {
    const gl = this.gpu.gl, age = this.use(this.program.age), step = this.use(kernel.source);
    this.#bindPlots();
    if (box) {
      const left = box.left >> 7;
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(left, box.top, Math.ceil(box.right / 128) - left, box.bottom - box.top);
    }
    for (let i = 0; i < steps; i++) {
      step.use({ u_noise: noiseOf(seed, generation + BigInt(i)) });
      this.cells[0].bind(UNITS.u_cells);
      this.cells.reverse()[0].draw(step);
      if (steps - i > aging) continue;
      age.use({});
      this.#bind();
      this.ages.reverse()[0].draw(age);
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  /** Waits for the steps so far. */
  finish() { this.cells[0].read([new Uint32Array(4 * this.texels)], 1); }

  /** @param {boolean} withAges */
  read(withAges = true) {
    const layers = this.shape.layers, cells = new Cells(this.shape, withAges ? undefined : layers);
    this.cells[0].read(cells.planes.slice(0, layers));
    this.ages[0].read(cells.planes.slice(layers));
    return cells;
  }

  /** Makes some rows both the present and the past. @param {Cells} cells @param {number} top @param {number} bottom */
  write(cells, top = 0, bottom = this.shape.height) {
    for (const stack of this.cells) stack.write(cells.planes.slice(0, this.shape.layers), top, bottom);
    for (const stack of this.ages) stack.write(cells.planes.slice(this.shape.layers), top, bottom);
  }

  close() {
    for (const stack of [...this.cells, ...this.ages]) stack.close();
    this.gpu.gl.deleteTexture(this.plots);
  }
}

/**
 * Runs a kernel's trial, and throws unless it gives the answer that Go has found.
 * @param {Gpu} gpu
 * @param {Program} program
 * @param {Kernel} kernel
 */
export function check(gpu, program, kernel) {
  const trial = kernel.trial, field = new Field(gpu, program, trial);
  const seed = BigInt(trial.seed), generation = BigInt(trial.generation);
  field.write(field.soup(seed, generation, trial.density));
  field.setThresholds(kernel, 1, 1, (group) => trial.thresholds[group]);
  field.step(kernel, seed, generation, trial.steps, trial.steps);
  const cells = field.read();
  field.close();
  const names = program.states > 2 ? "cells,ages,states" : program.layers > 1 ? "cells,colors,ages" : "cells,ages";
  if (names.split(",").some((name, i) => sha256(cells.layer(name, middle(trial, trial))) !== trial.digests[i])) {
    throw new Error("this device's graphics gave a wrong answer in a test, and would show a false future.");
  }
}
