// Counts the live cells, the o cells and the changed cells of each strip.

uniform usampler2DArray u_previous;
uniform int u_strip;

void shade(ivec2 strip, out uvec4 layers[OUTPUTS]) {
    uvec4 sums = uvec4(0u);
    for (int row = strip.y * u_strip; row < min(ROWS, (strip.y + 1) * u_strip); row++) {
        uvec4 cells = texelFetch(u_cells, ivec3(strip.x, row, 0), 0);
        sums.x += count(cells);
        if (COLORS == 1) sums.y += count(texelFetch(u_cells, ivec3(strip.x, row, 1), 0));
        sums.z += count(cells ^ texelFetch(u_previous, ivec3(strip.x, row, 0), 0));
    }
    layers[0] = sums;
}
