// One generation, one texel at a time: the fragment path.

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    Line up = loadLine(texel.x, texel.y - 1), mid = loadLine(texel.x, texel.y), down = loadLine(texel.x, texel.y + 1);
    for (int i = 0; i < 4; i++) {
        int word = 4 * texel.x + i;
        uint cells = ALIGNED == 1 ? ~0u : inside(word);
        uvec2 result = next(ROW(up, i), ROW(mid, i), ROW(down, i), Site(ivec2(word, TOP + texel.y), u_noise), cells);
        for (int layer = 0; layer < OUTPUTS; layer++) layers[layer][i] = result[layer] & cells;
    }
}
