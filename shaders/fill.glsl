// A random fill.

uniform uvec2 u_density;

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    for (int i = 0; i < 4; i++) {
        uvec2 word = soup(Site(ivec2(4 * texel.x + i, TOP + texel.y), u_noise), u_density);
        for (int layer = 0; layer < OUTPUTS; layer++) layers[layer][i] = word[layer];
    }
}
