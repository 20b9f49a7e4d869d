// A random fill.

uniform uvec2 u_density;

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    for (int i = 0; i < 4; i++) {
        Word word = wordOf(soup(Site(ivec2(4 * texel.x + i, TOP + texel.y), u_noise), u_density));
        UNROLL(OUTPUTS, layer, layers[layer][i] = word.layers[layer])
    }
}
