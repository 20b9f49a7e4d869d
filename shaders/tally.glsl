// Counts the live cells, the o cells, the changed cells and the fading cells of each strip.

uniform int u_strip;

uint count(uvec4 bits) {
    ivec4 n = bitCount(bits);
    return uint(n.x + n.y + n.z + n.w);
}

void shade(ivec2 strip, out uvec4 layers[OUTPUTS]) {
    uvec4 sums = uvec4(0u);
    for (int row = strip.y * u_strip; row < min(ROWS, (strip.y + 1) * u_strip); row++) {
        uvec4 cells = liveNow(strip.x, row);
        sums.x += count(cells);
        if (COLORS == 1) sums.y += count(FETCH(u_cells, LAYERS, strip.x, row, 1));
        sums.z += count(cells ^ liveBefore(strip.x, row));
        sums.w += count(fadingNow(strip.x, row));
    }
    layers[0] = sums;
}
