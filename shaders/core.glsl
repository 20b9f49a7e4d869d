// The step, for 32 cells at once. Every kernel that steps calls next().
// spread, decide, compare, vote and turn are generated from the rule's circuit.
// A uvec2 is 32 cells and their colors; with one color the compiler drops y.

// Row is what a word tells the words above and below it. z is the word itself.
struct Row {
    uvec3 cells, colors;
    Word self;
};

// The top bit of before is west of self, and the lowest bit of after is east.
Row rowOf(uvec2 before, uvec2 self, uvec2 after, Word word) {
    uvec2 west = self << 1 | before >> 31, east = self >> 1 | after << 31;
    return Row(spread(west.x, self.x, east.x), spread(west.y, self.y, east.y), word);
}

// Draws block j for the cells, which are the live ones and the open ones.
uvec2 settle(uvec2 cells, uint groups[GROUPS], Site site, int j) {
    return compare(j, groups, randomBlock(site, STREAM_STEP, j), cells.y) | uvec2(cells.x, 0u);
}

// Draws from block j on until no cell is open, and returns the live ones.
uint settleRest(uvec2 cells, uint groups[GROUPS], Site site, int j) {
    for (; j < BLOCKS && cells.y != 0u; j++) cells = settle(cells, groups, site, j);
    return cells.x;
}

// Returns the word after the step. With more than two states, alive is the hits: the
// cells whose chance has come true, by which a fading one moves on.
Word outcome(uint alive, Row up, Row mid, Row down, Site site, uint wanted) {
#if COLORS
    uint born = alive & ~mid.cells.z;
    uvec2 votes = vote(up.cells, mid.cells, down.cells, up.colors, mid.colors, down.colors);
    uint o = votes.x, tie = votes.y & born & wanted;
    if (tie != 0u) o = o & ~tie | tie & randomBlock(site, STREAM_TIE_COLOR, 0).x;
    return wordOf(uvec2(alive, alive & mid.colors.z | born & o));
#elif STATES > 2
    return turn(mid.self, mid.cells.z, alive);
#else
    return wordOf(uvec2(alive, 0u));
#endif
}

// Only the cells in wanted are sure to be right.
Word next(Row up, Row mid, Row down, Site site, uint wanted) {
    uint groups[GROUPS], open;
#if PLOT_SIDE
    enterPlot(site.word);
#endif
    uint alive = decide(up.cells, mid.cells, down.cells, fadingOf(mid.self), groups, open);
#if STOCHASTIC
    uvec2 cells = uvec2(alive, open & wanted);
    UNROLL(EAGER, j, cells = settle(cells, groups, site, j))
    alive = settleRest(cells, groups, site, EAGER);
#endif
    return outcome(alive, up, mid, down, site, wanted);
}
