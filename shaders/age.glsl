// The ages after a step. The compute path updates them in place.

#if BUFFERS
#define u_ages u_target
#endif

void ageWord(inout uvec4 layers[OUTPUTS], int word, uint survived) {
    uint digits[8];
    UNROLL(8, i, digits[i] = layers[i][word])
    growOlder(digits, survived);
    UNROLL(8, i, layers[i][word] = digits[i])
}

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    uvec4 survived = liveNow(texel.x, texel.y) & liveBefore(texel.x, texel.y);
    UNROLL(8, i, layers[i] = FETCH(u_ages, 8, texel.x, texel.y, i))
    UNROLL(4, word, ageWord(layers, word, survived[word]))
}
