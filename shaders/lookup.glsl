// Any rule by arrangement. A word for each of its 102 entries would not fit in
// registers, so each cell looks its threshold up, and groups holds the bare neighbors
// and then the cell: live, and fading. The thresholds lie as plots.glsl says.

uniform usampler2DArray u_plots;
uniform ivec2 u_lastPlot;

#define BLOCKS 8

const int FADING_ENTRY = 2 * ARRANGEMENTS, ALL_ENTRIES = FADING_ENTRY + int(STATES > 2);

ivec2 p_plot;

void enterPlot(ivec2 word) {
    p_plot = ivec2(min(uvec2(word) / uvec2(PLOT_SIDE / 32, PLOT_SIDE), uvec2(u_lastPlot)));
}

uint plotWord(int i) { return texelFetch(u_plots, ivec3(p_plot, i / 4), 0)[i % 4]; }

int entryOf(uint groups[GROUPS], int cell) {
    if (STATES > 2 && (groups[9] >> cell & 1u) != 0u) return FADING_ENTRY;
    uint around = 0u;
    for (int i = 0; i < 8; i++) around |= (groups[i] >> cell & 1u) << i;
    uint arrangement = arrangementOf[around / 4u] >> (around % 4u * 8u) & 255u;
    return int(arrangement) + ARRANGEMENTS * int(groups[8] >> cell & 1u);
}

uint decide(uvec3 up, uvec3 mid, uvec3 down, uint fading, out uint groups[GROUPS], out uint open) {
    groups = uint[GROUPS](up.x, up.z, up.y, mid.x, mid.y, down.x, down.z, down.y, mid.z, fading);
    uint alive = 0u;
    open = 0u;
    for (int cell = 0; cell < 32; cell++) {
        int entry = entryOf(groups, cell);
        alive |= (plotWord(ALL_ENTRIES + entry / 32) >> (31 - entry % 32) & 1u) << cell;
        open |= min(plotWord(entry), 1u) << cell;
    }
    return alive;
}

uvec2 compare(int j, uint groups[GROUPS], uvec4 random, uint open) {
    uvec4 threshold = uvec4(0u);
    uint more = 0u;
    for (uint left = open; left != 0u; left &= left - 1u) {
        int cell = findLSB(left);
        uint rest = plotWord(entryOf(groups, cell)) << (4 * j);
        threshold |= (uvec4(rest) >> uvec4(31u, 30u, 29u, 28u) & 1u) << cell;
        more |= min(rest << 4, 1u) << cell;
    }
    return compareBits(random, threshold, open) & uvec2(~0u, more);
}
