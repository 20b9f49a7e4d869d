// Reading a texel with the cells around it, across edges and bands.

// Line is a texel's four words and a fifth that closes them to a ring: its low
// half is the cells to the east, its high half those to the west. Wrong cells
// spread from its middle by one a step, so a line stays good for 16 steps.
struct Line {
    Word words[5];
};

// Around is a texel and the ones beside it, as on a torus of whole texels.
struct Around {
    uvec4 west, self, east;
};

ivec2 strip;  // the rows that this thread overwrites, if IN_PLACE

#define AROUND(band, row) Around(FETCH(band, LAYERS, west, row, layer), FETCH(band, LAYERS, column, row, layer), FETCH(band, LAYERS, east, row, layer))

Around fetchAround(int column, int row, int layer) {
    int west = column == 0 ? TEXELS - 1 : column - 1, east = column == TEXELS - 1 ? 0 : column + 1;
#if BANDED
    return row < 0 ? AROUND(u_above, row + u_band.w) : row >= ROWS ? AROUND(u_below, row - ROWS) : AROUND(u_cells, row);
#else
    int wrapped = row + (EDGE != TORUS ? 0 : row < 0 ? ROWS : row >= ROWS ? -ROWS : 0);
#if IN_PLACE
    return row < strip.x || row >= strip.y ? AROUND(u_previous, wrapped) : AROUND(u_cells, wrapped);
#else
    // u_previous may be the fragment path's target, and even naming it could make a feedback loop.
    return AROUND(u_cells, wrapped);
#endif
#endif
}

// Puts the cells beyond the edges where the step looks for them: at the top of
// west.w, and just past the row's last cell. As many are right as the last
// texel has cells.
void closeRow(inout Around a, int column) {
    bool first = column == 0, last = column == TEXELS - 1;
#if EDGE == DEAD
    if (first) a.west.w = 0u;
    if (last) a.east.x = 0u;
#elif EDGE == MIRROR || !ALIGNED
    int word = (u_size.x - 1) >> 5 & 3, spare = -u_size.x & 31;
    uvec4 end = last ? a.self : a.west;
    uvec2 pair = word == 3 ? end.zw : word == 2 ? end.yz : word == 1 ? end.xy : uvec2(0u, end.x);
    uint tail = pair.y << spare | pair.x >> 1 >> (31 - spare), head = first ? a.self.x : a.east.x;
    if (first) a.west.w = EDGE == TORUS ? tail : head << 31;
    if (last) {
        uint ghosts = EDGE == TORUS ? head : tail >> 31, low = ghosts << 1 << (31 - spare), high = ghosts >> spare;
        a.self |= uvec4(equal(ivec4(word), ivec4(0, 1, 2, 3))) * low | uvec4(equal(ivec4(word), ivec4(-1, 0, 1, 2))) * high;
        a.east.x = high;
    }
#endif
}

// All ones unless the band's row lies beyond a dead edge.
uint exists(int row) { return EDGE != DEAD || uint(TOP + row) < uint(u_size.y) ? ~0u : 0u; }

void loadLayer(inout Line line, int column, int row, int layer) {
    Around a = fetchAround(column, EDGE == TORUS ? row : clamp(row, -TOP, u_size.y - 1 - TOP), layer);
    closeRow(a, column);
    UNROLL(4, i, line.words[i].layers[layer] = a.self[i] & exists(row))
    line.words[4].layers[layer] = (a.west.w & 0xffff0000u | a.east.x & 0xffffu) & exists(row);
}

// The row may lie up to a band's height outside the band.
Line loadLine(int column, int row) {
    Line line;
    UNROLL(5, i, line.words[i] = wordOf(uvec2(0u)))
    UNROLL(LAYERS, layer, loadLayer(line, column, row, layer))
    return line;
}

#define ROW(line, i) rowOf(seen(line.words[(i + 4) % 5]), seen(line.words[i]), seen(line.words[(i + 1) % 5]), line.words[i])

#define TEXEL(words, layer) uvec4(words[0].layers[layer], words[1].layers[layer], words[2].layers[layer], words[3].layers[layer])
