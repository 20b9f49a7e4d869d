// DEPTH generations of a large world. A thread walks down a strip one texel
// wide and hands each row from generation to generation in registers, so memory
// is read and written once for all of them. Spec.CanGoDeep says when the depth
// may be above 1.
//
// IN_PLACE overwrites the rows just read. They are still in the cache, while a
// write elsewhere can cost a read as well. A group is then
// one whole strip across the world, and seams.glsl has run before.

layout(local_size_x = THREADS) in;
#if IN_PLACE
#define u_target u_cells
#else
layout(std430, binding = 5) restrict writeonly buffer Target { uvec4 u_target[]; };
#endif
uniform int u_strip;  // rows for each thread

int column;
uint cells[5];                       // which bits of each word of a line are cells
Row ups[5 * DEPTH], mids[5 * DEPTH];  // each generation's last two rows

Site siteOf(int word, int g, int row) {
    int y = TOP + row;
    if (EDGE == TORUS && g < DEPTH - 1) y += y < 0 ? u_size.y : y >= u_size.y ? -u_size.y : 0;
    return Site(ivec2(word, y), g == 0 ? u_noise : later(u_noise, uvec2(g, 0)));
}

// next() for a line's fifth word. Its halves belong to two words of the world,
// and only the few cells that later generations reach need their numbers.
Word nextSides(Row up, Row mid, Row down, int g, int row) {
    uint groups[GROUPS], open, reach = lowBits(DEPTH - 1 - g);
    uint alive = decide(up.cells, mid.cells, down.cells, fadingOf(mid.self), groups, open);
#if STOCHASTIC
    open &= reach | bitfieldReverse(reach);
    while (open != 0u) {
        bool east = (open & 0xffffu) != 0u;
        int word = east ? (column == TEXELS - 1 ? 0 : 4 * column + 4) : (column == 0 ? 4 * TEXELS : 4 * column) - 1;
        uint side = east ? 0xffffu : ~0u;
        alive = settleRest(uvec2(alive, open & side), groups, siteOf(word, g, row), 0);
        open &= ~side;
    }
#endif
    return outcome(alive, up, mid, down, siteOf(0, g, row), 0u);
}

// Takes in word i of a row of generation g, and returns that word of the row
// above it in the next generation.
Word advanceWord(Row down, int g, int i, int row) {
    Row up = ups[5 * g + i], mid = mids[5 * g + i];
    ups[5 * g + i] = mid;
    mids[5 * g + i] = down;
    Word word = i < 4 ? next(up, mid, down, siteOf(4 * column + i, g, row - 1), cells[i]) : nextSides(up, mid, down, g, row - 1);
    return masked(word, g == DEPTH - 1 ? cells[i] : EDGE == DEAD ? cells[i] & exists(row - 1) : ~0u);
}

Line advance(Line line, int g, int row) {
    Line result = line;
    UNROLL(4, i, result.words[i] = advanceWord(ROW(line, i), g, i, row))
#if DEPTH > 1
    if (g < DEPTH - 1) result.words[4] = advanceWord(ROW(line, 4), g, 4, row);
#endif
    return result;
}

void take(Line line, int row, int first, int end) {
    UNROLL(DEPTH, g, line = advance(line, g, row - g))
    row -= DEPTH;
#if IN_PLACE
    // The threads beside this one must have read the row's old cells. barrier() alone
    // does not wait for reads of a buffer that are still under way.
    groupMemoryBarrier();
    barrier();
#endif
    if (row >= first && row < end) {
        UNROLL(OUTPUTS, layer, FETCH(u_target, LAYERS, column, row, layer) = TEXEL(line.words, layer))
    }
}

void walk(int first, int end) {
    UNROLL(4, i, cells[i] = ALIGNED == 1 ? ~0u : inside(4 * column + i))
    cells[4] = (column > 0 ? 0xffff0000u : 0u) | inside(4 * column + 4) & 0xffffu;

    // Later generations start from junk, which is gone before it is stored.
    Line above = loadLine(column, first - DEPTH), self = loadLine(column, first - DEPTH + 1);
    UNROLL(DEPTH, g, UNROLL(5, i, ups[5 * g + i] = ROW(above, i); mids[5 * g + i] = ROW(self, i)))

    // Rows are asked for AHEAD of their use, to hide the memory's delay.
    int start = first - DEPTH + 2, last = end + DEPTH - 1;
    Line ahead[AHEAD];
    UNROLL(AHEAD, k, ahead[k] = loadLine(column, min(start + k, last)))
    for (int row = start; row <= last; row += AHEAD) {
        UNROLL(AHEAD, k, Line line = ahead[k]; ahead[k] = loadLine(column, min(row + k + AHEAD, last)); take(line, row + k, first, end))
    }
}

void main() {
    int id = THREAD;
    int first = id / TEXELS * u_strip;
    column = id % TEXELS;
    strip = ivec2(first, min(first + u_strip, ROWS));
    if (IN_PLACE == 1 || first < ROWS) walk(strip.x, strip.y);
}
