// Draws a field on the canvas: first with Life+'s own view shader, at whole cells a pixel, and then to scale.

import { UNITS } from "./gpu.js";

/** @import {Camera} from "./camera.js" */
/** @import {Field} from "./field.js" */
/** @import {Gpu} from "./gpu.js" */

const BEYOND = [0.075, 0.078, 0.098, 1]; // the color outside the world

export class Screen {
  #width = 0; // of the picture's texture
  #height = 0;

  /** @param {Gpu} gpu */
  constructor(gpu) {
    this.gl = gpu.gl;
    this.gl.activeTexture(this.gl.TEXTURE0 + UNITS.u_picture);
    this.picture = gpu.texture(this.gl.TEXTURE_2D, this.gl.LINEAR);
    this.target = this.gl.createFramebuffer();
  }

  /** Makes the picture the target. @param {number} width @param {number} height */
  #reserve(width, height) {
    const gl = this.gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.target);
    gl.viewport(0, 0, width, height);
    if (width <= this.#width && height <= this.#height) return;
    this.#width = Math.max(this.#width, Math.ceil(width / 256) * 256);
    this.#height = Math.max(this.#height, Math.ceil(height / 256) * 256);
    gl.activeTexture(gl.TEXTURE0 + UNITS.u_picture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, this.#width, this.#height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.picture, 0);
  }

  /** Returns the canvas's pixels that the world covers: x, y, width and height. @param {Field} field @param {Camera} camera */
  draw(field, camera) {
    const gl = this.gl, canvas = camera.canvas, { program, shape } = field, ratio = Math.min(devicePixelRatio, 3);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((n) => Math.max(1, Math.round(n * ratio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const zoom = camera.zoom * ratio, scale = Math.max(1, Math.floor(1 / zoom));

    /** Along one axis: the cell at the canvas's edge, the cells in view, and the pixels that those cover. */
    const span = (/** @type {number} */ center, /** @type {number} */ pixels, /** @type {number} */ cells) => {
      const edge = Math.round(center * zoom - pixels / 2) / zoom;
      const from = Math.max(0, Math.floor(edge / scale) * scale);
      const to = Math.min(cells, Math.ceil((edge + pixels / zoom) / scale) * scale);
      const first = Math.max(0, Math.round(-edge * zoom)), last = Math.min(pixels, Math.round((cells - edge) * zoom));
      return { edge, from, to, size: Math.ceil((to - from) / scale), first, length: Math.max(1, last - first) };
    };
    const x = span(camera.x, width, shape.width), y = span(camera.y, height, shape.height);

    const view = field.use(program.view);
    view.use({ ...program.look, u_area: [x.from, y.from, x.to, y.to], u_scale: [scale], u_reveal: [1] });
    this.#reserve(x.size, y.size);
    view.draw();

    const screen = field.use(program.screen);
    screen.use({
      u_corner: [(x.edge - x.from) / scale, (y.edge + height / zoom - y.from) / scale], u_extent: [x.size, y.size],
      u_pitch: [1 / (zoom * scale)], u_grid: [camera.zoom >= 8 ? 0.7 : 0],
    });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clearBufferfv(gl.COLOR, 0, BEYOND);
    gl.viewport(x.first, height - y.first - y.length, x.length, y.length);
    screen.draw();
    return [x.first, y.first, x.length, y.length];
  }
}
