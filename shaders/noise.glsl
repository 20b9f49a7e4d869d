// The random function, as life.Noise defines it.

uniform uvec4 u_noise;  // the seed and the generation, low words first

const int STREAM_STEP = 0, STREAM_FILL = 1, STREAM_FILL_COLOR = 2, STREAM_TIE_COLOR = 3;

// Site is where and when 32 cells draw their numbers.
struct Site {
    ivec2 word;   // x div 32, y
    uvec4 noise;  // as u_noise
};

uvec4 later(uvec4 noise, uvec2 generations) {
    uint carry;
    noise.z = uaddCarry(noise.z, generations.x, carry);
    noise.w += generations.y + carry;
    return noise;
}

uvec4 randomBlock(Site site, int stream, int j) {
    uvec4 c = uvec4(site.word, site.noise.z, site.noise.w * 256u + uint(stream * 8 + j));
    uvec2 key = site.noise.xy;
    for (int i = 0; i < 7; i++) {
        uint hi0, lo0, hi1, lo1;
        umulExtended(0xD2511F53u, c.x, hi0, lo0);
        umulExtended(0xCD9E8D57u, c.z, hi1, lo1);
        c = uvec4(hi1 ^ c.y ^ key.x, lo1, hi0 ^ c.w ^ key.y, lo0);
        key += uvec2(0x9E3779B9u, 0xBB67AE85u);
    }
    return c;
}

// Compares four random bits with four threshold bits, most significant first.
// Returns the open cells that fall below, and those that stay open.
uvec2 compareBits(uvec4 random, uvec4 threshold, uint open) {
    uint below = 0u;
    for (int k = 0; k < 4; k++) {
        below |= open & threshold[k] & ~random[k];
        open &= ~(threshold[k] ^ random[k]);
    }
    return uvec2(below, open);
}

// Bits 4j to 4j+3 of a threshold, counted from the top, each filling a word.
uvec4 thresholdBits(uint threshold, int j) {
    return uvec4(0u) - ((uvec4(threshold << (4 * j)) >> uvec4(31, 30, 29, 28)) & 1u);
}
