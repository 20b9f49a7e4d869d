// A plain copy: what memory allows a kernel that takes one step a pass.

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    for (int layer = 0; layer < OUTPUTS; layer++) layers[layer] = texelFetch(u_cells, ivec3(texel, layer), 0);
}
