// Bytes as a page holds them, in gzip and base64, and their digest.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @param {Bytes} bytes
 * @param {CompressionStream | DecompressionStream} stream
 * @returns {Promise<Bytes>}
 */
async function piped(bytes, stream) {
  return new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());
}

/** @param {string} text @returns {Promise<Bytes>} */
export function unpack(text) {
  return piped(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)), new DecompressionStream("gzip"));
}

/** @param {Bytes} bytes @returns {Promise<string>} */
export async function pack(bytes) {
  return btoa(Array.from(await piped(bytes, new CompressionStream("gzip")), (b) => String.fromCharCode(b)).join(""));
}

/** The first 32 bits after the point in a root of each of the first primes. @param {number} n @param {number} root */
function primeRoots(n, root) {
  /** @type {number[]} */
  const primes = [];
  for (let p = 2; primes.length < n; p++) if (primes.every((q) => p % q)) primes.push(p);
  return Int32Array.from(primes, (p) => (p ** (1 / root) % 1) * 2 ** 32);
}

/**
 * SHA-256, in hex. The browser's own is missing from pages that come by plain http, as notebooks often do.
 * @param {Bytes} bytes
 * @returns {string}
 */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64), view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setBigUint64(padded.length - 8, BigInt(8 * bytes.length));
  const hash = primeRoots(8, 2), rounds = primeRoots(64, 3), w = new Int32Array(64);
  const turn = (/** @type {number} */ x, /** @type {number} */ n) => x >>> n | x << 32 - n;
  for (let at = 0; at < padded.length; at += 64) {
    let [a, b, c, d, e, f, g, h] = hash;
    for (let i = 0; i < 64; i++) {
      if (i < 16) {
        w[i] = view.getInt32(at + 4 * i);
      } else {
        const x = w[i - 15], y = w[i - 2];
        w[i] = w[i - 16] + (turn(x, 7) ^ turn(x, 18) ^ x >>> 3) + w[i - 7] + (turn(y, 17) ^ turn(y, 19) ^ y >>> 10);
      }
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + (e & f ^ ~e & g) + rounds[i] + w[i] | 0;
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + (a & b ^ a & c ^ b & c) | 0;
      h = g; g = f; f = e; e = d + first | 0; d = c; c = b; b = a; a = first + second | 0;
    }
    [a, b, c, d, e, f, g, h].forEach((word, i) => { hash[i] += word; });
  }
  return Array.from(hash, (word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
