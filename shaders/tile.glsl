// Several generations of a small world, where a dispatch costs more than a
// step. A group takes its own rows and a margin of u_steps more on each side,
// of which one row a step goes stale. A thread has one word.

layout(local_size_x = THREADS) in;
layout(std430, binding = 4) restrict buffer Ages { uint u_ages[]; };
layout(std430, binding = 5) restrict writeonly buffer Target { uint u_target[]; };
uniform int u_strip;  // rows that a group owns
uniform int u_steps;

#define OWN(band, layers, layer) band[4 * INDEX(layers, 0, y, layer) + word]

void main() {
    int id = int(gl_LocalInvocationID.x), across = (u_size.x + 31) >> 5;
    int word = id % across, row = id / across - u_steps;
    int first = GROUP * u_strip, owned = min(u_strip, ROWS - first);
    int y = first + row;
    if (EDGE == TORUS) y = (y + u_steps * ROWS) % ROWS;

    // The steps that this word is needed for. Its own rows need them all.
    int steps = y < 0 || y >= ROWS ? -1 : u_steps - max(0, max(-row, row - owned + 1));
    bool own = steps == u_steps;
    int start = id - word, beyond = EDGE == MIRROR ? start : -1;
    Place place = placeOf(word, EDGE != TORUS && y == 0 ? beyond : start - across, start,
                          EDGE != TORUS && y == ROWS - 1 ? beyond : start + across);

    Word self = wordOf(uvec2(0u));
    UNROLL(OUTPUTS, layer, if (steps >= 0) self.layers[layer] = FETCH(u_cells, LAYERS, word >> 2, y, layer)[word & 3])
    setWord(id, seen(self));
    if (id < 2) setWord(NOWHERE + id * HALF, uvec2(0u));
#if AGES
    uint digits[8];
    UNROLL(8, i, digits[i] = own ? OWN(u_ages, 8, i) : 0u)
#endif
    synchronize();

    int from = 0;
    for (int g = 0; g < u_steps; g++) {
        if (g < steps) {
            Word result = stepShared(place, from, Site(ivec2(word, y), later(u_noise, uvec2(g, 0))), self);
            setWord(HALF - from + id, seen(result));
#if AGES
            if (own) growOlder(digits, seen(self).x & seen(result).x);
#endif
            self = result;
        }
        from = HALF - from;
        synchronize();
    }

    if (own) {
        UNROLL(OUTPUTS, layer, OWN(u_target, LAYERS, layer) = self.layers[layer])
#if AGES
        UNROLL(8, i, OWN(u_ages, 8, i) = digits[i])
#endif
    }
}
