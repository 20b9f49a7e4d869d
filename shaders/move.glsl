// Copies a rectangle of one layer between a band's buffer and a dense one, in
// which the host can reach it with one call.

layout(local_size_x = THREADS) in;
layout(std430, binding = 4) restrict buffer Band { uvec4 band[]; };
layout(std430, binding = 5) restrict buffer Dense { uvec4 dense[]; };

uniform ivec4 u_place;  // the first texel, the step between rows, texels across, texels in all
uniform int u_upload;

void main() {
    int id = THREAD;
    if (id >= u_place.w) return;
    int at = u_place.x + id / u_place.z * u_place.y + id % u_place.z;
    if (u_upload == 1) {
        band[at] = dense[id];
    } else {
        dense[id] = band[at];
    }
}
