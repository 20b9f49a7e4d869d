// The obvious shader, kept to measure the others against: one cell a texel and
// one hash a cell, with more only when four bits do not settle it.

uniform usampler2D u_plain;
uniform uvec2 u_table[ENTRIES];  // each threshold's low word, and whether it is 2^32

layout(location = 0) out uint o_alive;

uint cell(ivec2 at) { return texelFetch(u_plain, (at + u_size) % u_size, 0).x; }

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    uint entry = 8u * cell(at);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) entry += cell(at + ivec2(x, y));
    }
    uvec2 threshold = u_table[entry];
    uint alive = threshold.y & 1u;
    bool open = true;
    for (int j = 0; j < 8 && open; j++) {
        uvec4 bits = randomBlock(Site(ivec2(at.x >> 5, at.y), u_noise), STREAM_STEP, j) >> (at.x & 31) & 1u;
        uint number = bits.x * 8u + bits.y * 4u + bits.z * 2u + bits.w, wanted = threshold.x >> 28;
        threshold.x <<= 4;
        alive |= uint(number < wanted);
        open = number == wanted && threshold.x != 0u;
    }
    o_alive = alive;
}
