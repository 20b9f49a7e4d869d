// 32 cells of a random fill, and their colors. density is the threshold's low
// word, and all ones if it is 2^32.
uvec2 soup(Site site, uvec2 density) {
    uint alive = density.y, open = inside(site.word.x);
    for (int j = 0; j < 8 && open != 0u && density.x << (4 * j) != 0u; j++) {
        uvec2 result = compareBits(randomBlock(site, STREAM_FILL, j), thresholdBits(density.x, j), open);
        alive |= result.x;
        open = result.y;
    }
    alive &= inside(site.word.x);
    return uvec2(alive, COLORS == 1 ? alive & randomBlock(site, STREAM_FILL_COLOR, 0).x : 0u);
}
