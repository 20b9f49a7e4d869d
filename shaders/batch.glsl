// Up to STEPS generations of many small worlds, a whole one for each group,
// counted at every step. A thread has WORDS words.

const int STEPS = 32;

layout(local_size_x = THREADS) in;

struct World {
    uvec4 noise;
    uvec2 density;
    int blocks, unused;
    uvec2 thresholds[MOST_GROUPS];  // by group, as density
};

// The totals have 96 bits, low word first, in xyz.
struct Sums {
    uvec4 population, squares, fourths, changed, fading, excess, excessFourths;
    uvec4 last;  // the last step that left a cell alive, and that changed one
};

layout(std430, binding = 0) readonly buffer Worlds { World worlds[]; };
layout(std430, binding = 1) buffer Cells { uint cells[]; };  // all worlds, layer after layer
layout(std430, binding = 2) buffer Totals { Sums totals[]; };
#if WATCHING
// Each word a step ago, and its cells that have differed from two steps before.
layout(std430, binding = 3) buffer Memory { uvec2 memory[]; };
uniform int u_watched;  // the steps that it holds already, or 1 for more
#endif

uniform int u_layer;  // the words of a layer
uniform int u_steps;  // 0 fills the worlds
uniform int u_done;   // the steps that the sums already hold

// Population and changes, 16 bits each, spread over 32 counters a step so that
// neighboring threads do not queue. The odd length keeps rows on different banks.
shared uint s_counts[STEPS][33];
shared uvec3 s_totals[STEPS];  // with the fading cells
#if STATES > 2
shared uint s_fading[STEPS][33];
#endif

void add(inout uvec4 total, uvec3 n) {
    uint low, middle, more;
    total.x = uaddCarry(total.x, n.x, low);
    total.y = uaddCarry(uaddCarry(total.y, n.y, middle), low, more);
    total.z += n.z + middle + more;
}

// A world has at most 2^16 cells, so the square of a count is below 2^32 or is 2^32.
uvec3 squareOf(uint n) {
    uvec3 square = uvec3(0u);
    umulExtended(n, n, square.y, square.x);
    return square;
}

uvec3 fourthOf(uint n) {
    uvec3 square = squareOf(n);
    return uvec3(squareOf(square.x).xy, square.y);
}

void record(uint world) {
    Sums s = totals[world];
    for (int g = 0; g < u_steps; g++) {
        uvec3 n = s_totals[g];
        uint excess = uint(abs(2 * int(n.x) - u_size.x * u_size.y));
        add(s.population, uvec3(n.x, 0u, 0u));
        add(s.squares, squareOf(n.x));
        add(s.fourths, fourthOf(n.x));
        add(s.excess, uvec3(excess, 0u, 0u));
        add(s.excessFourths, fourthOf(excess));
        add(s.changed, uvec3(n.y, 0u, 0u));
        if (STATES > 2) add(s.fading, uvec3(n.z, 0u, 0u));
        if (n.x > 0u) s.last.x = uint(u_done + g + 1);
        if (n.y > 0u) s.last.y = uint(u_done + g + 1);
    }
    totals[world] = s;
}

void loadRule(uint world, int id) {
    for (int i = id; i < 8 * GROUPS; i += THREADS) r_thresholdBits[i] = thresholdBits(worlds[world].thresholds[i % GROUPS].x, i / GROUPS);
    if (id < GROUPS) r_fates[id] = uvec2(worlds[world].thresholds[id].y, worlds[world].thresholds[id].x != 0u ? ~0u : 0u);
    if (id == 0) r_blocks = worlds[world].blocks;
}

// Own is what a thread keeps of one of its words.
struct Own {
    int at;  // in shared memory; -1 past the world's end
    Place place;
    ivec2 word;
    Word cells;
    uvec2 memory;
};

Own loadWord(uint world, int at, uvec4 noise) {
    int across = (u_size.x + 31) >> 5, size = across * u_size.y, real = min(at, size - 1), start = real - real % across;
    ivec2 word = ivec2(real % across, real / across);
    ivec2 beyond = EDGE == TORUS ? ivec2(size - across, 0) : ivec2(EDGE == MIRROR ? start : -1);
    Place place = placeOf(word.x, start == 0 ? beyond.x : start - across, start, start == size - across ? beyond.y : start + across);
    Word own;
    if (u_steps == 0) {
        own = wordOf(soup(Site(word, noise), worlds[world].density));
    } else {
        UNROLL(LAYERS, i, own.layers[i] = cells[i * u_layer + int(world) * size + real] & place.cells)
    }
    setWord(at, seen(own));
    uvec2 kept = uvec2(0u);
#if WATCHING
    if (u_watched > 0) kept = memory[int(world) * size + real];
#endif
    return Own(at < size ? at : -1, place, word, own, kept);
}

// Returns the word's population with its changes in the upper half, and its fading cells.
uvec2 stepWord(inout Own own, int from, uvec4 noise, int g) {
    uint before = seen(own.cells).x;
    own.cells = stepShared(own.place, from, Site(own.word, noise), own.cells);
    uint live = seen(own.cells).x;
#if WATCHING
    own.memory = uvec2(before, u_watched + g > 0 ? own.memory.y | (live ^ own.memory.x) : 0u);
#endif
    setWord(HALF - from + own.at, uvec2(live, 0u));
    return uvec2(bitCount(live) + (bitCount(live ^ before) << 16), bitCount(fadingOf(own.cells)));
}

void storeWord(int at, Word word) { UNROLL(LAYERS, i, cells[i * u_layer + at] = word.layers[i]) }

void main() {
    uint world = uint(GROUP);
    int id = int(gl_LocalInvocationID.x), base = int(world) * ((u_size.x + 31) >> 5) * u_size.y;
    uvec4 noise = later(worlds[world].noise, u_noise.zw);
    loadRule(world, id);
    for (int i = id; i < STEPS * 32; i += THREADS) s_counts[i / 32][i % 32] = 0u;
#if STATES > 2
    for (int i = id; i < STEPS * 32; i += THREADS) s_fading[i / 32][i % 32] = 0u;
#endif
    if (id < 2) setWord(NOWHERE + id * HALF, uvec2(0u));
    Own own[WORDS];
    UNROLL(WORDS, k, own[k] = loadWord(world, id + k * THREADS, noise))
    synchronize();

    for (int g = 0, from = 0; g < u_steps; g++, from = HALF - from) {
        uvec2 counts = uvec2(0u);
        UNROLL(WORDS, k, if (own[k].at >= 0) counts += stepWord(own[k], from, later(noise, uvec2(g, 0)), g))
        atomicAdd(s_counts[g][id & 31], counts.x);
#if STATES > 2
        atomicAdd(s_fading[g][id & 31], counts.y);
#endif
        synchronize();
    }

    UNROLL(WORDS, k, if (own[k].at >= 0) storeWord(base + own[k].at, own[k].cells))
#if WATCHING
    UNROLL(WORDS, k, if (own[k].at >= 0) memory[base + own[k].at] = own[k].memory)
#endif
    if (id < STEPS) {
        uvec3 total = uvec3(0u);
        for (int i = 0; i < 32; i++) total.xy += uvec2(s_counts[id][i] & 0xffffu, s_counts[id][i] >> 16);
#if STATES > 2
        for (int i = 0; i < 32; i++) total.z += s_fading[id][i];
#endif
        s_totals[id] = total;
    }
    synchronize();
    if (id == 0) record(world);
}
