// DEPTH generations of a large world. A thread walks down a strip one texel
// wide and hands each row from generation to generation in registers, so memory
// is read and written once for all of them. A depth above 1 needs a rule that
// draws no random numbers, and no mirror edge.

layout(local_size_x = THREADS) in;
layout(std430, binding = 5) restrict writeonly buffer Target { uvec4 u_target[]; };
uniform int u_strip;  // rows for each thread

int column;
uint cells[5];                       // which bits of each word of a line are cells
Row ups[5 * DEPTH], mids[5 * DEPTH];  // each generation's last two rows

// Takes in word i of a row of generation g, and returns that word of the row
// above it in the next generation.
uvec2 advanceWord(Row down, int g, int i, int row) {
    uvec2 word = next(ups[5 * g + i], mids[5 * g + i], down, Site(ivec2(4 * column + i, TOP + row - 1), u_noise), cells[i]);
    ups[5 * g + i] = mids[5 * g + i];
    mids[5 * g + i] = down;
    return word & (g == DEPTH - 1 ? cells[i] : EDGE == DEAD ? cells[i] & exists(row - 1) : ~0u);
}

Line advance(Line line, int g, int row) {
    Line result = line;
    UNROLL(4, i, result.words[i] = advanceWord(ROW(line, i), g, i, row))
#if DEPTH > 1
    result.words[4] = advanceWord(ROW(line, 4), g, 4, row);
#endif
    return result;
}

void take(Line line, int row, int first, int end) {
    UNROLL(DEPTH, g, line = advance(line, g, row - g))
    row -= DEPTH;
    if (row >= first && row < end) {
        UNROLL(OUTPUTS, layer, FETCH(u_target, LAYERS, column, row, layer) =
            uvec4(line.words[0][layer], line.words[1][layer], line.words[2][layer], line.words[3][layer]))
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
    int id = int(gl_GlobalInvocationID.x + gl_GlobalInvocationID.y * gl_NumWorkGroups.x * uint(THREADS));
    int first = id / TEXELS * u_strip;
    column = id % TEXELS;
    if (first < ROWS) walk(first, min(first + u_strip, ROWS));
}
