// Counts the cells of each strip by entry.

uniform int u_strip;

void countWord(inout uvec4 layers[OUTPUTS], Row up, Row mid, Row down, uint cells) {
    uint groups[GROUPS];
    classify(up.cells, mid.cells, down.cells, fadingOf(mid.self), groups);
    for (int g = 0; g < GROUPS; g++) layers[g / 4][g % 4] += uint(bitCount(groups[g] & cells));
}

void shade(ivec2 strip, out uvec4 layers[OUTPUTS]) {
    UNROLL(OUTPUTS, i, layers[i] = uvec4(0u))
    int first = strip.y * u_strip;
    Line up = loadLine(strip.x, first - 1), mid = loadLine(strip.x, first);
    for (int row = first; row < min(ROWS, first + u_strip); row++) {
        Line down = loadLine(strip.x, row + 1);
        UNROLL(4, i, countWord(layers, ROW(up, i), ROW(mid, i), ROW(down, i), inside(4 * strip.x + i)))
        up = mid;
        mid = down;
    }
}
