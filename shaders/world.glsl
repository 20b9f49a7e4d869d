// Cells are bits, 32 to a word and four words to a texel, the westernmost
// lowest. Bits past the east edge are always 0.

uniform ivec2 u_size;  // of the world, in cells

// The lowest n bits, for any n. A shift by 32 would be undefined.
uint lowBits(int n) { return n >= 32 ? ~0u : (1u << max(n, 0)) - 1u; }

// Which bits of word i of a row are cells.
uint inside(int i) { return lowBits(u_size.x - 32 * i); }

// A loop written out. Compilers leave a large loop rolled, and then move the
// arrays that it indexes from registers to memory, which is ten times slower.
#define UNROLL(n, i, body) UNROLL_TO(n, i, body)
#define UNROLL_TO(n, i, body) UNROLL_##n(i, body)
#define UNROLL_0(i, body)
#define UNROLL_1(i, body) { const int i = 0; body; }
#define UNROLL_2(i, body) UNROLL_1(i, body) { const int i = 1; body; }
#define UNROLL_3(i, body) UNROLL_2(i, body) { const int i = 2; body; }
#define UNROLL_4(i, body) UNROLL_3(i, body) { const int i = 3; body; }
#define UNROLL_5(i, body) UNROLL_4(i, body) { const int i = 4; body; }
#define UNROLL_6(i, body) UNROLL_5(i, body) { const int i = 5; body; }
#define UNROLL_7(i, body) UNROLL_6(i, body) { const int i = 6; body; }
#define UNROLL_8(i, body) UNROLL_7(i, body) { const int i = 7; body; }
