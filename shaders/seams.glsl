// Saves the first and last row of every strip, which the strips beside it must
// still find once it has overwritten them in place.

layout(local_size_x = THREADS) in;
layout(std430, binding = 5) restrict writeonly buffer Target { uvec4 u_target[]; };
uniform int u_strip;

void main() {
    int column = int(gl_LocalInvocationID.x), first = GROUP * u_strip, last = min(first + u_strip, ROWS) - 1;
    for (int layer = 0; layer < LAYERS; layer++) {
        FETCH(u_target, LAYERS, column, first, layer) = FETCH(u_cells, LAYERS, column, first, layer);
        FETCH(u_target, LAYERS, column, last, layer) = FETCH(u_cells, LAYERS, column, last, layer);
    }
}
