// Layer 0 is the live cells, and layer 1 their colors if they have any. With more
// than two states, layer i is bit i of the state, and state 1 is alive.

// Word is 32 cells in all layers.
struct Word {
    uint layers[LAYERS];
};

// Whether layer i is needed to tell the live cells from others whose state is odd.
#define TELLS_LIVE(i) (i > 0 && 1 + (1 << i) < STATES)

// What neighbors see: the live cells and their colors.
uvec2 seen(Word word) {
    uint live = word.layers[0];
    UNROLL(LAYERS, i, if (TELLS_LIVE(i)) live &= ~word.layers[i])
    return uvec2(live, COLORS == 1 ? word.layers[COLORS] : 0u);
}

uint fadingOf(Word word) {
    uint fading = 0u;
    UNROLL(LAYERS, i, if (STATES > 2 && i > 0) fading |= word.layers[i])
    return fading;
}

// Live cells and their colors, with no cell fading.
Word wordOf(uvec2 live) {
    Word word;
    UNROLL(LAYERS, i, word.layers[i] = i == 0 ? live.x : COLORS == 1 ? live.y : 0u)
    return word;
}

Word masked(Word word, uint mask) {
    UNROLL(LAYERS, i, word.layers[i] &= mask)
    return word;
}
