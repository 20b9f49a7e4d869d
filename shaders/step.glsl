// One generation, one texel at a time: the fragment path.

Word stepWord(Row up, Row mid, Row down, int word, int row) {
    uint cells = ALIGNED == 1 ? ~0u : inside(word);
    return masked(next(up, mid, down, Site(ivec2(word, TOP + row), u_noise), cells), cells);
}

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    Line up = loadLine(texel.x, texel.y - 1), mid = loadLine(texel.x, texel.y), down = loadLine(texel.x, texel.y + 1);
    Word words[4];
    UNROLL(4, i, words[i] = stepWord(ROW(up, i), ROW(mid, i), ROW(down, i), 4 * texel.x + i, texel.y))
    UNROLL(OUTPUTS, layer, layers[layer] = TEXEL(words, layer))
}
