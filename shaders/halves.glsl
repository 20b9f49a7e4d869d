// each.glsl for WebGL 2, which guarantees only four draw buffers. More layers
// than that take two passes, the second with u_half = 1.

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]);

uniform int u_half;
layout(location = 0) out uvec4 o_layers[DRAWN];

void main() {
    uvec4 layers[OUTPUTS];
    shade(ivec2(gl_FragCoord.xy), layers);
    UNROLL(DRAWN, i, o_layers[i] = OUTPUTS > 4 && u_half == 1 ? layers[(4 + i) % OUTPUTS] : layers[i])
}
