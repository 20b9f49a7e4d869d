// Thresholds that can change without compiling, for each of the 18 entries.

uniform uvec4 u_thresholdBits[8 * 18];  // thresholdBits, by block and entry
uniform uvec2 u_fates[18];              // all ones if certain; if left to chance
uniform int u_blocks;                   // after so many, no threshold has bits left

#define BLOCKS u_blocks

uint decide(uvec3 up, uvec3 mid, uvec3 down, out uint groups[GROUPS], out uint open) {
    classify(up, mid, down, groups);
    uvec2 fates = uvec2(0u);
    for (int g = 0; g < GROUPS; g++) fates |= u_fates[g] & groups[g];
    open = fates.y;
    return fates.x;
}

uvec2 compare(int j, uint groups[GROUPS], uvec4 random, uint open) {
    uvec4 threshold = uvec4(0u);
    for (int g = 0; g < GROUPS; g++) threshold |= u_thresholdBits[18 * j + g] & groups[g];
    return compareBits(random, threshold, open);
}
