// A picture.View. Each band adds its share to the pixels that it reaches.

#if BUFFERS
layout(std430, binding = 4) readonly buffer Ages { uvec4 u_ages[]; };
#endif

uniform ivec4 u_area;  // the first cell, and one past the last
uniform int u_scale;
uniform ivec3 u_palette[21];  // x by age class, o by age class, the newly dead

layout(location = 0) out vec4 o_color;

#define WORD(band, layers, layer) FETCH(band, layers, word >> 2, row, layer)[word & 3]

ivec3 shadeOf(int ageClass, uint cells, uint o) {
    return u_palette[ageClass] * bitCount(cells & ~o) + u_palette[10 + ageClass] * bitCount(cells & o);
}

ivec3 sumWord(int word, int row, uint mask) {
    uint alive = WORD(u_cells, LAYERS, 0) & mask;
    ivec3 sum = ivec3(0);
    if (u_palette[20] != ivec3(0)) sum = u_palette[20] * bitCount(WORD(u_previous, LAYERS, 0) & mask & ~alive);
    if (alive == 0u) return sum;
    uint o = COLORS == 1 ? WORD(u_cells, LAYERS, COLORS) : 0u;
#if AGES
    uint digits[8], oldest = alive;
    for (int i = 0; i < 8; i++) {
        digits[i] = WORD(u_ages, 8, i);
        oldest &= digits[i];
    }
    sum += shadeOf(9, oldest, o);
    alive &= ~oldest;
    for (int i = 7; i >= 0; i--) {
        sum += shadeOf(i + 1, alive & digits[i], o);
        alive &= ~digits[i];
    }
#endif
    return sum + shadeOf(0, alive, o);
}

ivec3 sumBlock(ivec2 from, ivec2 to) {
    ivec3 sum = ivec3(0);
    for (int row = max(from.y - TOP, 0); row < min(to.y - TOP, ROWS); row++) {
        for (int word = from.x >> 5; 32 * word < to.x; word++) {
            sum += sumWord(word, row, lowBits(to.x - 32 * word) & ~lowBits(from.x - 32 * word));
        }
    }
    return sum;
}

const int EXACT_SCALE = 16;
const ivec2 SAMPLE = ivec2(8, 2);

// The corner of sample i, as in the picture package.
ivec2 sampleCorner(ivec2 from, ivec2 to, int i) {
    uint h = uint(from.x) * 0x9E3779B1u + uint(from.y) * 0x85EBCA77u + uint(i) * 0xC2B2AE3Du;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    h = (h ^ h >> 12) * 0x297A2D39u;
    h ^= h >> 15;
    ivec2 room = max(to - from - SAMPLE, 0);
    return from + ivec2(i & 1, i >> 1) * (room / 2) + ivec2(h & 0xffffu, h >> 16) % (room - room / 2 + 1);
}

void main() {
    ivec2 from = u_area.xy + ivec2(gl_FragCoord.xy) * u_scale, to = min(from + u_scale, u_area.zw);
    bool exact = u_scale <= EXACT_SCALE;
    ivec3 sum = ivec3(0);
    int n = 0;
    for (int i = 0; i < (exact ? 1 : 4); i++) {
        ivec2 corner = exact ? from : sampleCorner(from, to, i), end = exact ? to : min(corner + SAMPLE, to);
        sum += sumBlock(corner, end);
        n += (end.x - corner.x) * (end.y - corner.y);
    }
    o_color = vec4(vec3((sum + n / 2) / n) / 255.0, 1.0);
}
