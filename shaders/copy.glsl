// A plain copy: what memory allows a kernel that takes one step a pass.

void shade(ivec2 texel, out uvec4 layers[OUTPUTS]) {
    for (int layer = 0; layer < OUTPUTS; layer++) layers[layer] = FETCH(u_cells, LAYERS, texel.x, texel.y, layer);
}
