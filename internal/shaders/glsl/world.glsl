// A world is cut into bands of whole rows, each an array texture. A texel holds
// 128 cells of one row, the westernmost in bit 0 of x; layer 1 holds the colors.
// Bits past the east edge are always 0.

uniform ivec2 u_size;  // of the world, in cells
uniform ivec4 u_band;  // texels across, rows, first row, rows of the band above
uniform usampler2DArray u_cells;

#define TEXELS u_band.x
#define ROWS u_band.y
#define TOP u_band.z

// The lowest n bits, for any n. A shift by 32 would be undefined.
uint lowBits(int n) { return n >= 32 ? ~0u : (1u << max(n, 0)) - 1u; }

// Which bits of word i of a row are cells.
uint inside(int i) { return lowBits(u_size.x - 32 * i); }

uvec4 insideTexel(int column) {
    return uvec4(inside(4 * column), inside(4 * column + 1), inside(4 * column + 2), inside(4 * column + 3));
}

uint count(uvec4 bits) {
    ivec4 n = bitCount(bits);
    return uint(n.x + n.y + n.z + n.w);
}
