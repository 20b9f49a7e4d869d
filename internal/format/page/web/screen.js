// Draws a field on the canvas: first with Life+'s own view shader, at whole cells a pixel, then with the past if the
// palette shows any, and then to scale.

import { UNITS } from "./gpu.js";

/** @import {Camera} from "./camera.js" */
/** @import {Gpu} from "./gpu.js" */
/** @import {World} from "./world.js" */

/**
 * @typedef {object} Span What is in view along one axis.
 * @property {number} edge The place in the world of the canvas's edge.
 * @property {number} from The first cell.
 * @property {number} to One past the last.
 * @property {number} size The view's pixels.
 * @property {number} first The canvas's first pixel that the world covers.
 * @property {number} length How many it covers.
 */

const BEYOND = [0.075, 0.078, 0.098, 1]; // the color outside the world

/** @type {(center: number, pixels: number, cells: number, zoom: number, scale: number) => Span} */
function spanOf(center, pixels, cells, zoom, scale) {
  const edge = Math.round(center * zoom - pixels / 2) / zoom, from = Math.max(0, Math.floor(edge / scale) * scale);
  const to = Math.min(cells, Math.ceil((edge + pixels / zoom) / scale) * scale);
  const first = Math.max(0, Math.round(-edge * zoom)), last = Math.min(pixels, Math.round((cells - edge) * zoom));
  return { edge, from, to, size: Math.ceil((to - from) / scale), first, length: Math.max(1, last - first) };
}

export class Screen {
  #width = 0; // of the textures
  #height = 0;
  /** What the past was last seen of. @type {{world: World, generation: bigint, scale: number, x: Span, y: Span}?} */
  #seen = null;

  /** @param {Gpu} gpu */
  constructor(gpu) {
    const gl = this.gl = gpu.gl, texture = () => gpu.texture(gl.TEXTURE_2D, gl.LINEAR);
    this.view = texture();
    this.exposed = texture();
    this.pasts = [texture(), texture()];
    this.target = gl.createFramebuffer();
  }

  /** @param {number} unit @param {WebGLTexture} texture */
  #bind(unit, texture) {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
    this.gl.bindTexture(this.gl.TEXTURE_2D, texture);
  }

  /** @param {number} width @param {number} height */
  #reserve(width, height) {
    const gl = this.gl;
    if (width <= this.#width && height <= this.#height) return;
    this.#width = Math.max(this.#width, Math.ceil(width / 256) * 256);
    this.#height = Math.max(this.#height, Math.ceil(height / 256) * 256);
    this.#seen = null;
    for (const texture of [this.view, this.exposed, ...this.pasts]) {
      this.#bind(UNITS.u_picture, texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, this.#width, this.#height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    }
  }

  /** @param {Span} x @param {Span} y @param {WebGLTexture[]} textures one or two to draw into */
  #aim(x, y, ...textures) {
    const gl = this.gl, buffers = [gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1];
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.target);
    for (const i of [0, 1]) gl.framebufferTexture2D(gl.FRAMEBUFFER, buffers[i], gl.TEXTURE_2D, textures[i] ?? null, 0);
    gl.drawBuffers(buffers.slice(0, textures.length));
    gl.viewport(0, 0, x.size, y.size);
  }

  /** Makes the picture of this generation, which the past then includes. @param {World} world @param {Camera} camera */
  expose(world, camera) {
    const canvas = camera.canvas, { field, program, generation } = world, ratio = Math.min(devicePixelRatio, 3);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((n) => Math.max(1, Math.round(n * ratio)));
    const zoom = camera.zoom * ratio, scale = Math.max(1, Math.floor(1 / zoom));
    const { exposure, uniforms } = program.drawing;
    const x = spanOf(camera.x, width, program.width, zoom, scale);
    const y = spanOf(camera.y, height, program.height, zoom, scale);
    this.#reserve(x.size, y.size);
    const view = field.use(program.view);
    view.use({ ...uniforms, u_area: [x.from, y.from, x.to, y.to], u_scale: [scale], u_reveal: [1] });
    this.#aim(x, y, this.view);
    view.draw();
    this.#bind(UNITS.u_picture, this.view);
    if (exposure) {
      const seen = this.#seen, shader = field.use(exposure);
      shader.use({ ...uniforms, u_odd: [Number(generation % 2n)], u_shared: [0, 0, 0, 0] });
      if (seen?.world === world && seen.scale === scale && seen.generation <= generation) {
        const left = (seen.x.from - x.from) / scale, top = (seen.y.from - y.from) / scale;
        shader.set("u_shared", [left, top, left + seen.x.size, top + seen.y.size]);
        shader.set("u_cooling", [Number(seen.generation < generation)]);
      }
      this.#bind(UNITS.u_past, this.pasts[0]);
      this.#aim(x, y, this.exposed, this.pasts.reverse()[0]);
      shader.draw();
      this.#bind(UNITS.u_picture, this.exposed);
      this.#seen = { world, generation, scale, x, y };
    }
    return { width, height, zoom, scale, x, y };
  }

  /** Returns the pixels that the world covers: x, y, width and height. @param {World} world @param {Camera} camera */
  draw(world, camera) {
    const gl = this.gl, canvas = camera.canvas, { width, height, zoom, scale, x, y } = this.expose(world, camera);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const screen = world.field.use(world.program.drawing.screen);
    screen.use({
      u_corner: [(x.edge - x.from) / scale, (y.edge + height / zoom - y.from) / scale], u_extent: [x.size, y.size],
      u_pitch: [1 / (zoom * scale)], u_grid: [camera.zoom >= 8 ? 0.7 : 0],
      u_empty: world.program.drawing.uniforms.u_empty,
    });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clearBufferfv(gl.COLOR, 0, BEYOND);
    gl.viewport(x.first, height - y.first - y.length, x.length, y.length);
    screen.draw();
    return [x.first, y.first, x.length, y.length];
  }
}
