// A picture.View. For a mean, each band adds its share to the pixels that it reaches.
// A sum of colors is red, green, blue and the number of cells in it.

#if BUFFERS
layout(std430, binding = 4) readonly buffer Ages { uvec4 u_ages[]; };
#endif

uniform ivec4 u_area;  // the first cell, and one past the last
uniform int u_scale;
uniform int u_reveal;
uniform int u_sliceRows;  // if not 0, the area is one pixel high, and a fragment has so many of its rows
const int TRAIL = 21, TRAIL_STOPS = 6, EMPTY = TRAIL + TRAIL_STOPS;
uniform ivec3 u_palette[EMPTY + 1];  // x by age class, o by age class, the newly dead, the trail, the empty cell

layout(location = 0) out vec4 o_color;

#define WORD(band, layers, layer) FETCH(band, layers, word >> 2, row, layer)[word & 3]

ivec4 shadeOf(int ageClass, uint cells, uint o) {
    return ivec4(u_palette[ageClass], 1) * bitCount(cells & ~o) +
           ivec4(u_palette[10 + ageClass], 1) * bitCount(cells & o);
}

#if STATES > 2
// As picture.Palette.Faded.
ivec3 faded(int state) {
    const int whole = 3 * (STATES - 2);
    int along = (3 * (state - 2) + 1) * (TRAIL_STOPS - 1), stop = TRAIL + along / whole, part = along % whole;
    return (u_palette[stop] * (whole - part) + u_palette[stop + 1] * part + whole / 2) / whole;
}

// Takes a fading cell together with all others in its state, until none is left.
ivec4 sumFading(Word cells) {
    ivec4 sum = ivec4(0);
    for (uint left = fadingOf(cells); left != 0u;) {
        int first = findLSB(left);
        uint state = 0u, alike = left;
        UNROLL(LAYERS, i, uint bit = cells.layers[i] >> first & 1u; state |= bit << i; alike &= cells.layers[i] ^ (bit - 1u))
        sum += ivec4(faded(int(state)), 1) * bitCount(alike);
        left &= ~alike;
    }
    return sum;
}
#endif

ivec4 sumWord(int word, int row, uint mask) {
    Word cells;
    UNROLL(LAYERS, i, cells.layers[i] = WORD(u_cells, LAYERS, i) & mask)
    uint alive = seen(cells).x, o = seen(cells).y;
#if STATES > 2
    ivec4 sum = sumFading(cells);
#else
    ivec4 sum = ivec4(0);
    if (u_palette[20] != ivec3(0)) {
        sum = ivec4(u_palette[20], 1) * bitCount(WORD(u_previous, LAYERS, 0) & mask & ~alive);
    }
#endif
    if (alive == 0u) return sum;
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

uint columns(int word, int from, int to) { return lowBits(to - 32 * word) & ~lowBits(from - 32 * word); }

// rows are the band's own that this fragment has: the first, and one past the last.
ivec4 sumBlock(ivec2 from, ivec2 to, ivec2 rows) {
    ivec4 sum = ivec4(0);
    for (int row = max(from.y - TOP, rows.x); row < min(to.y - TOP, rows.y); row++) {
        for (int word = from.x >> 5; 32 * word < to.x; word++) {
            sum += sumWord(word, row, columns(word, from.x, to.x));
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

// The first live or fading cell in reading order, as a sum of one.
ivec4 firstCell(int from, int to, ivec2 rows) {
    for (int row = rows.x; row < rows.y; row++) {
        for (int texel = from >> 7; 128 * texel < to; texel++) {
            uvec4 words = FETCH(u_cells, LAYERS, texel, row, 0) | fadingNow(texel, row);
            int word = 4 * texel;
            words &= uvec4(columns(word, from, to), columns(word + 1, from, to),
                           columns(word + 2, from, to), columns(word + 3, from, to));
            if (words != uvec4(0u)) {
                int i = words.x != 0u ? 0 : words.y != 0u ? 1 : words.z != 0u ? 2 : 3;
                return sumWord(word + i, row, 1u << findLSB(words[i]));
            }
        }
    }
    return ivec4(0);
}

// As in the picture package.
ivec3 reveal(ivec4 sum, int n) {
    if (sum.a == 0) return u_palette[EMPTY];
    return (sum.rgb * (n + sum.a) + u_palette[EMPTY] * sum.a * (n - sum.a) + n * sum.a) / (2 * n * sum.a);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    bool sliced = u_sliceRows != 0, exact = u_scale <= EXACT_SCALE;
    ivec2 from = u_area.xy + ivec2(pixel.x, sliced ? 0 : pixel.y) * u_scale, to = min(from + u_scale, u_area.zw);
    ivec2 rows = clamp(ivec2(from.y, to.y) - TOP, 0, ROWS);
    if (sliced) rows = min(rows.x + ivec2(pixel.y, pixel.y + 1) * u_sliceRows, rows.y);
    ivec4 sum = ivec4(0);
    int n = 0, ours = 0;  // the cells looked at, and those of them in this band
    for (int i = 0; i < (exact ? 1 : 4); i++) {
        ivec2 corner = exact ? from : sampleCorner(from, to, i), end = exact ? to : min(corner + SAMPLE, to);
        sum += sumBlock(corner, end, rows);
        n += (end.x - corner.x) * (end.y - corner.y);
        ours += (end.x - corner.x) * max(min(end.y - TOP, rows.y) - max(corner.y - TOP, rows.x), 0);
    }
    bool missed = u_reveal != 0 && !exact && sum.a == 0;
    if (missed) sum = firstCell(from.x, to.x, rows);
    if (sliced) {
        o_color = vec4(sum.rgb, missed ? -sum.a : sum.a);
    } else {
        ivec3 share = (sum.rgb + u_palette[EMPTY] * (ours - sum.a) + n / 2) / n;
        o_color = vec4(vec3(u_reveal != 0 ? reveal(sum, n) : share) / 255.0, 1.0);
    }
}
