// The two entry points of a kernel that works out each texel on its own, in
// OUTPUTS layers. The kernel defines shade().

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]);

#if COMPUTE
layout(local_size_x = 128) in;
layout(binding = 0, rgba32ui) uniform uimage2DArray u_target;
uniform ivec2 u_extent;

void main() {
    int id = int(gl_GlobalInvocationID.x + gl_GlobalInvocationID.y * gl_NumWorkGroups.x * 128u);
    ivec2 texel = ivec2(id % u_extent.x, id / u_extent.x);
    if (texel.y >= u_extent.y) return;
    uvec4 layers[OUTPUTS];
    shade(texel, layers);
    for (int i = 0; i < OUTPUTS; i++) imageStore(u_target, ivec3(texel, i), layers[i]);
}
#else
layout(location = 0) out uvec4 o_layers[OUTPUTS];

void main() {
    uvec4 layers[OUTPUTS];
    shade(ivec2(gl_FragCoord.xy), layers);
    o_layers = layers;
}
#endif
