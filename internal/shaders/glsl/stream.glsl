// DEPTH generations of a large world. A thread walks down a strip one texel
// wide and hands each row from generation to generation in registers, so memory
// is read and written once for all of them. A depth above 1 needs a rule that
// draws no random numbers, and no mirror edge.

layout(local_size_x = THREADS) in;
layout(binding = 0, rgba32ui) writeonly uniform uimage2DArray u_target;
uniform int u_strip;  // rows for each thread

Row ups[5 * DEPTH], mids[5 * DEPTH];

// Takes in a row of the pass's first generation, and returns the row DEPTH
// above it in the last.
Line advance(Line line, int column, int row, uint cells[5], uint wanted) {
    for (int g = 0; g < DEPTH; g++) {
        Line result;
        for (int i = 0; i < 5; i++) {
            Row down = ROW(line, i);
            Site site = Site(ivec2(4 * column + i, TOP + row - g - 1), u_noise);
            result.words[i] = uvec2(0u);
            if (i < 4 || g < DEPTH - 1) result.words[i] = next(ups[5 * g + i], mids[5 * g + i], down, site, wanted & cells[i]);
            if (EDGE == DEAD || g == DEPTH - 1) result.words[i] &= cells[i];
            if (g < DEPTH - 1) result.words[i] &= exists(row - g - 1);
            ups[5 * g + i] = mids[5 * g + i];
            mids[5 * g + i] = down;
        }
        line = result;
    }
    return line;
}

void store(Line line, int column, int row) {
    for (int layer = 0; layer <= COLORS; layer++) {
        uvec4 texel = uvec4(line.words[0][layer], line.words[1][layer], line.words[2][layer], line.words[3][layer]);
        imageStore(u_target, ivec3(column, row, layer), texel);
    }
}

void main() {
    int id = int(gl_GlobalInvocationID.x + gl_GlobalInvocationID.y * gl_NumWorkGroups.x * uint(THREADS));
    int column = id % TEXELS, first = id / TEXELS * u_strip, end = min(first + u_strip, ROWS);
    if (first >= ROWS) return;

    uint cells[5];
    for (int i = 0; i < 4; i++) cells[i] = ALIGNED == 1 ? ~0u : inside(4 * column + i);
    cells[4] = EDGE != DEAD ? ~0u : (column > 0 ? 0xffff0000u : 0u) | inside(4 * column + 4) & 0xffffu;

    for (int i = 0; i < 5 * DEPTH; i++) ups[i] = mids[i] = Row(uvec3(0u), uvec3(0u));
    Line above = loadLine(column, first - DEPTH), self = loadLine(column, first - DEPTH + 1);
    for (int i = 0; i < 5; i++) {
        ups[i] = ROW(above, i);
        mids[i] = ROW(self, i);
    }

    // Rows are asked for UNROLL ahead of their use, to hide the memory's delay.
    int start = first - DEPTH + 2, limit = end + DEPTH - 1;
    Line ahead[UNROLL];
    for (int k = 0; k < UNROLL; k++) ahead[k] = loadLine(column, min(start + k, limit));
    for (int base = start; base <= limit; base += UNROLL) {
        for (int k = 0; k < UNROLL; k++) {
            int row = base + k;
            Line line = ahead[k];
            ahead[k] = loadLine(column, min(row + UNROLL, limit));
            line = advance(line, column, row, cells, ~0u);
            if (row - DEPTH >= first && row <= limit) store(line, column, row - DEPTH);
        }
    }
}
