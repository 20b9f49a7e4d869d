// The two entry points of a kernel that works out each texel on its own, in
// OUTPUTS layers. The kernel defines shade().

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]);

#if BUFFERS
layout(local_size_x = THREADS) in;
layout(std430, binding = 5) restrict buffer Target { uvec4 u_target[]; };
uniform ivec2 u_extent;

void main() {
    int id = THREAD;
    ivec2 texel = ivec2(id % u_extent.x, id / u_extent.x);
    if (texel.y < u_extent.y) {
        uvec4 layers[OUTPUTS];
        shade(texel, layers);
        UNROLL(OUTPUTS, i, FETCH(u_target, OUTPUTS, texel.x, texel.y, i) = layers[i])
    }
}
#else
layout(location = 0) out uvec4 o_layers[OUTPUTS];

void main() {
    uvec4 layers[OUTPUTS];
    shade(ivec2(gl_FragCoord.xy), layers);
    o_layers = layers;
}
#endif
