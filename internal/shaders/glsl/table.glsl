// Counts the cells of each strip by state and neighbor count.

uniform int u_strip;

void shade(ivec2 strip, out uvec4 layers[OUTPUTS]) {
    for (int i = 0; i < OUTPUTS; i++) layers[i] = uvec4(0u);
    int first = strip.y * u_strip;
    Line up = loadLine(strip.x, first - 1), mid = loadLine(strip.x, first);
    for (int row = first; row < min(ROWS, first + u_strip); row++) {
        Line down = loadLine(strip.x, row + 1);
        for (int i = 0; i < 4; i++) {
            uint groups[GROUPS];
            classify(ROW(up, i).cells, ROW(mid, i).cells, ROW(down, i).cells, groups);
            for (int g = 0; g < GROUPS; g++) layers[g / 4][g % 4] += uint(bitCount(groups[g] & inside(4 * strip.x + i)));
        }
        up = mid;
        mid = down;
    }
}
