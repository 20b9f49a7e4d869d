// The ages after a step. The compute path updates them in place.

uniform usampler2DArray u_previous, u_ages;

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    uvec4 survived = texelFetch(u_cells, ivec3(texel, 0), 0) & texelFetch(u_previous, ivec3(texel, 0), 0);
    for (int i = 0; i < 8; i++) {
#if COMPUTE
        layers[i] = imageLoad(u_target, ivec3(texel, i));
#else
        layers[i] = texelFetch(u_ages, ivec3(texel, i), 0);
#endif
    }
    for (int word = 0; word < 4; word++) {
        uint digits[8];
        for (int i = 0; i < 8; i++) digits[i] = layers[i][word];
        growOlder(digits, survived[word]);
        for (int i = 0; i < 8; i++) layers[i][word] = digits[i];
    }
}
