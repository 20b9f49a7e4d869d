// Thresholds that differ from plot to plot. A word lies in one plot, whose texel
// holds the threshold of each group, and then a bit for each group that is certain.

uniform usampler2DArray u_plots;
uniform ivec2 u_lastPlot;  // 0 along a side on which nothing changes

#define BLOCKS 8

uvec4 p_words[GROUPS / 4 + 1];

#define PLOT_WORD(i) p_words[(i) / 4][(i) % 4]

// Words beyond the world, whose results nothing uses, take some plot inside.
void enterPlot(ivec2 word) {
    ivec2 plot = ivec2(min(uvec2(word) / uvec2(PLOT_SIDE / 32, PLOT_SIDE), uvec2(u_lastPlot)));
    for (int i = 0; i <= GROUPS / 4; i++) p_words[i] = texelFetch(u_plots, ivec3(plot, i), 0);
}

// The top bit, filling a word.
uint spreadTop(uint word) { return uint(int(word) >> 31); }

uint decide(uvec3 up, uvec3 mid, uvec3 down, uint fading, out uint groups[GROUPS], out uint open) {
    uint alive = classify(up, mid, down, fading, groups);
    open = 0u;
#if STOCHASTIC
    for (int g = 0; g < GROUPS; g++) {
        alive |= groups[g] & spreadTop(PLOT_WORD(GROUPS) << g);
        open |= PLOT_WORD(g) != 0u ? groups[g] : 0u;
    }
#endif
    return alive;
}

// A cell closes once its threshold has no bits left, so a plot of round chances draws little.
uvec2 compare(int j, uint groups[GROUPS], uvec4 random, uint open) {
    uvec4 threshold = uvec4(0u);
    uint more = 0u;
    for (int g = 0; g < GROUPS; g++) {
        uint rest = PLOT_WORD(g) << (4 * j);
        threshold |= groups[g] & uvec4(spreadTop(rest), spreadTop(rest << 1), spreadTop(rest << 2), spreadTop(rest << 3));
        more |= rest << 4 != 0u ? groups[g] : 0u;
    }
    return compareBits(random, threshold, open) & uvec2(~0u, more);
}
