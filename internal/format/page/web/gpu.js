// The WebGL 2 context, and the shaders that run on it.

/** @typedef {Record<string, ArrayLike<number>>} Uniforms */

/** The texture unit of each sampler. */
export const UNITS = { u_cells: 0, u_previous: 1, u_ages: 2, u_plots: 3, u_picture: 4, u_past: 5 };

export class Gpu {
  /** @type {Map<string, Shader>} */
  #shaders = new Map();
  /** @type {WebGLSync?} */
  #fence = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error("this browser has no WebGL 2, or has it turned off.");
    this.gl = gl;
  }

  get lost() { return this.gl.isContextLost(); }

  /** Compiles a fragment shader, once. @param {string} cover the vertex shader @param {string} source */
  shader(cover, source) {
    const shader = this.#shaders.get(source) ?? new Shader(this.gl, cover, source);
    this.#shaders.set(source, shader);
    return shader;
  }

  /** Makes a texture, and leaves it bound. @param {number} kind @param {number} filter */
  texture(kind, filter) {
    const gl = this.gl, texture = gl.createTexture();
    gl.bindTexture(kind, texture);
    gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, filter);
    return texture;
  }

  /** Marks the work so far, for busy. */
  flush() {
    this.gl.deleteSync(this.#fence);
    this.#fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.gl.flush();
  }

  /** Whether the marked work is still going on. More would only queue up, and make the controls lag. */
  get busy() {
    return !!this.#fence && this.gl.getSyncParameter(this.#fence, this.gl.SYNC_STATUS) === this.gl.UNSIGNALED;
  }
}

export class Shader {
  /** @type {Map<string, (values: number[]) => void>} */
  #setters = new Map();

  /** @param {WebGL2RenderingContext} gl @param {string} cover @param {string} source */
  constructor(gl, cover, source) {
    this.gl = gl;
    this.program = gl.createProgram();
    let log = "";
    const parts = [{ kind: gl.VERTEX_SHADER, text: cover }, { kind: gl.FRAGMENT_SHADER, text: source }].map((part) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(part.kind));
      gl.shaderSource(shader, part.text);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
      return shader;
    });
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) {
      for (const part of parts) log += gl.getShaderInfoLog(part);
      throw new Error(`this browser cannot compile its shaders. ${log || gl.getProgramInfoLog(this.program)}`);
    }
    this.#findUniforms();
    this.use(Object.fromEntries(Object.entries(UNITS).map(([name, unit]) => [name, [unit]])));
  }

  #findUniforms() {
    const gl = this.gl;
    /** @type {Record<number, (at: WebGLUniformLocation?, values: number[]) => void>} */
    const byType = {
      [gl.INT_VEC2]: gl.uniform2iv, [gl.INT_VEC3]: gl.uniform3iv, [gl.INT_VEC4]: gl.uniform4iv,
      [gl.UNSIGNED_INT_VEC2]: gl.uniform2uiv, [gl.UNSIGNED_INT_VEC4]: gl.uniform4uiv,
      [gl.FLOAT]: gl.uniform1fv, [gl.FLOAT_VEC2]: gl.uniform2fv,
    };
    for (let i = 0; i < gl.getProgramParameter(this.program, gl.ACTIVE_UNIFORMS); i++) {
      const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(this.program, i));
      const set = byType[type] ?? gl.uniform1iv;
      this.#setters.set(name.replace("[0]", ""), set.bind(gl, gl.getUniformLocation(this.program, name)));
    }
  }

  /** Makes this the shader that draws, and sets those of the uniforms that it has. @param {Uniforms} uniforms */
  use(uniforms) {
    this.gl.useProgram(this.program);
    for (const name in uniforms) this.set(name, uniforms[name]);
  }

  /** @param {string} name @param {ArrayLike<number>} values */
  set(name, values) { this.#setters.get(name)?.(/** @type {number[]} */ (values)); }

  draw() { this.gl.drawArrays(this.gl.TRIANGLES, 0, 3); }
}
