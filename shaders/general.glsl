// Thresholds that can change without compiling: a batch has them for each world.

#if BATCH
#define RULE shared
#else
// A block, since a compute shader may have as few as 512 loose uniform words.
#define RULE
layout(std140) uniform Rule {
#endif
RULE uvec4 r_thresholdBits[8 * GROUPS];  // thresholdBits, by block and group
RULE uvec2 r_fates[GROUPS];              // all ones if certain; if left to chance
RULE int r_blocks;                       // after so many, no threshold has bits left
#if !BATCH
};
#endif

#define BLOCKS r_blocks

uint decide(uvec3 up, uvec3 mid, uvec3 down, uint fading, out uint groups[GROUPS], out uint open) {
    uvec2 fates = uvec2(classify(up, mid, down, fading, groups), 0u);
#if STOCHASTIC
    for (int g = 0; g < GROUPS; g++) fates |= r_fates[g] & groups[g];
#endif
    open = fates.y;
    return fates.x;
}

uvec2 compare(int j, uint groups[GROUPS], uvec4 random, uint open) {
    uvec4 threshold = uvec4(0u);
    for (int g = 0; g < GROUPS; g++) threshold |= r_thresholdBits[GROUPS * j + g] & groups[g];
    return compareBits(random, threshold, open);
}
