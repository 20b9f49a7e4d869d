// Times a page's own shader beside one that has a cell a texel, for BenchmarkBesideTheObviousShader.

import { sha256 } from "../web/bytes.js";
import { middle } from "../web/cells.js";
import { Field } from "../web/field.js";
import { findSaved, programOf } from "../web/file.js";
import { Gpu } from "../web/gpu.js";

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

// Returns the milliseconds that each takes for the steps, and whether they end with the same cells.
export async function race(obviousSource, table, steps) {
  const saved = findSaved(null), program = await programOf(saved), { width, height } = program;
  const gpu = new Gpu(document.createElement("canvas")), gl = gpu.gl, field = new Field(gpu, program);
  const seed = BigInt(saved.seed), soup = field.soup(seed, 0n, saved.soup.density);

  const ours = (n) => {
    field.write(soup);
    field.finish();
    return timed(() => {
      field.step(program.own, seed, 0n, n, 0);
      field.finish();
    });
  };

  const plain = Uint8Array.from({ length: width * height }, (_, i) => soup.alive(i % width, Math.floor(i / width)));
  const shader = gpu.shader(program.cover, obviousSource), result = new Uint32Array(4 * plain.length);
  const theirs = (n) => {
    gl.activeTexture(gl.TEXTURE0);
    const pair = [0, 1].map(() => {
      const texture = gpu.texture(gl.TEXTURE_2D, gl.NEAREST), target = gl.createFramebuffer();
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8UI, width, height, 0, gl.RED_INTEGER, gl.UNSIGNED_BYTE, plain);
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      return { texture, target };
    });
    const read = (rows) => gl.readPixels(0, 0, width, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, result);
    gl.viewport(0, 0, width, height);
    read(1);
    const took = timed(() => {
      for (let i = 0; i < n; i++, pair.reverse()) {
        shader.use({ u_size: [width, height], u_table: table, u_noise: [Number(seed), 0, i, 0] });
        gl.bindTexture(gl.TEXTURE_2D, pair[0].texture);
        gl.bindFramebuffer(gl.FRAMEBUFFER, pair[1].target);
        shader.draw();
      }
      read(1);
    });
    read(height);
    return took;
  };

  ours(2); // drivers compile at the first use
  theirs(2);
  const times = { ours: ours(steps), theirs: theirs(steps) };
  const bits = new Uint8Array(plain.length / 8);
  for (let i = 0; i < plain.length; i++) bits[i >> 3] |= result[4 * i] << i % 8;
  return { ...times, same: sha256(bits) === sha256(field.read().layer("cells", middle(program, program))) };
}
