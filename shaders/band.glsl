// A world is cut into bands of whole rows. The cells have the layers of word.glsl,
// and the ages have a layer for each bit. The fragment path keeps layers in
// array textures. The compute path keeps them in buffers, row by row, since a
// texture's tiling halves the speed of reading and writing whole rows.

uniform ivec4 u_band;  // texels across, rows, first row, rows of the band above

#define TEXELS u_band.x
#define ROWS u_band.y
#define TOP u_band.z

#if BUFFERS
#define INDEX(layers, column, row, layer) (((row) * (layers) + (layer)) * TEXELS + (column))
#define FETCH(name, layers, column, row, layer) name[INDEX(layers, column, row, layer)]
#if IN_PLACE
layout(std430, binding = 0) coherent buffer Cells { uvec4 u_cells[]; };
#else
layout(std430, binding = 0) readonly buffer Cells { uvec4 u_cells[]; };
#endif
layout(std430, binding = 1) readonly buffer Above { uvec4 u_above[]; };
layout(std430, binding = 2) readonly buffer Below { uvec4 u_below[]; };
layout(std430, binding = 3) readonly buffer Previous { uvec4 u_previous[]; };
#else
#define FETCH(name, layers, column, row, layer) texelFetch(name, ivec3(column, row, layer), 0)
uniform usampler2DArray u_cells, u_above, u_below, u_previous, u_ages;
#endif
