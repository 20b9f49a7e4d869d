// Several generations of a small world, where a dispatch costs more than a
// step. A group takes its own rows and a margin of u_steps more on each side,
// of which one row a step goes stale. A thread has one word.

layout(local_size_x = CAPACITY) in;
layout(binding = 0, rgba32ui) writeonly uniform uimage2DArray u_target;
layout(binding = 1, rgba32ui) uniform uimage2DArray u_digits;
uniform int u_strip;  // rows that a group owns
uniform int u_steps;

// Gathers the texel that starts at this thread's word.
uvec4 gather(int at, int word, int layer) {
    uvec4 texel;
    for (int i = 0; i < 4; i++) texel[i] = inside(word + i) == 0u ? 0u : getWord(min(at + i, 2 * HALF - 1))[layer];
    return texel;
}

void main() {
    int id = int(gl_LocalInvocationID.x), across = (u_size.x + 31) >> 5;
    int word = id % across, row = id / across - u_steps;
    int first = int(gl_WorkGroupID.x) * u_strip, owned = min(u_strip, ROWS - first);
    int y = first + row;
    if (EDGE == TORUS) y = (y + u_steps * ROWS) % ROWS;

    // The steps that this word is needed for. Its own rows need them all.
    int steps = y < 0 || y >= ROWS ? -1 : u_steps - max(0, max(-row, row - owned + 1));
    bool own = steps == u_steps;
    int start = id - word, beyond = EDGE == MIRROR ? start : -1;
    Place place = placeOf(word, EDGE != TORUS && y == 0 ? beyond : start - across, start,
                          EDGE != TORUS && y == ROWS - 1 ? beyond : start + across);

    uvec2 self = uvec2(0u);
    for (int layer = 0; layer <= COLORS; layer++) {
        if (steps >= 0) self[layer] = texelFetch(u_cells, ivec3(word >> 2, y, layer), 0)[word & 3];
    }
    setWord(id, self);
    if (id < 2) setWord(NOWHERE + id * HALF, uvec2(0u));
#if AGES
    uint digits[8];
    for (int i = 0; i < 8; i++) digits[i] = own ? imageLoad(u_digits, ivec3(word >> 2, y, i))[word & 3] : 0u;
#endif
    synchronize();

    int from = 0;
    for (int g = 0; g < u_steps; g++) {
        if (g < steps) {
            uvec2 result = stepShared(place, from, Site(ivec2(word, y), later(u_noise, uvec2(g, 0))));
            setWord(HALF - from + id, result);
#if AGES
            if (own) growOlder(digits, self.x & result.x);
            self = result;
#endif
        }
        from = HALF - from;
        synchronize();
    }

    bool writer = own && (word & 3) == 0;
    for (int layer = 0; layer <= COLORS; layer++) {
        if (writer) imageStore(u_target, ivec3(word >> 2, y, layer), gather(from + id, word, layer));
    }
#if AGES
    for (int i = 0; i < 8; i++) {
        from = HALF - from;
        setWord(from + id, uvec2(digits[i], 0u));
        synchronize();
        if (writer) imageStore(u_digits, ivec3(word >> 2, y, i), gather(from + id, word, 0));
    }
#endif
}
