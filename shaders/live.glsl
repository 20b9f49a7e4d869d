// A texel's cells by kind, as word.glsl tells them apart.

uvec4 liveNow(int column, int row) {
    uvec4 live = FETCH(u_cells, LAYERS, column, row, 0);
    UNROLL(LAYERS, i, if (TELLS_LIVE(i)) live &= ~FETCH(u_cells, LAYERS, column, row, i))
    return live;
}

uvec4 liveBefore(int column, int row) {
    uvec4 live = FETCH(u_previous, LAYERS, column, row, 0);
    UNROLL(LAYERS, i, if (TELLS_LIVE(i)) live &= ~FETCH(u_previous, LAYERS, column, row, i))
    return live;
}

uvec4 fadingNow(int column, int row) {
    uvec4 fading = uvec4(0u);
    UNROLL(LAYERS, i, if (STATES > 2 && i > 0) fading |= FETCH(u_cells, LAYERS, column, row, i))
    return fading;
}
