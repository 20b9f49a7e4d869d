// Package opengl is the GPU engine. It keeps a cell in each bit of a word, and steps with a fragment shader on
// OpenGL 4.1, or with compute shaders on 4.3. It needs cgo.
//
// A world is cut into bands of at most 2^32 cells, each with its own texture or buffer, which lifts the limits on one
// object's size. A row can be 128 times the GPU's largest texture side, which is at least two million cells.
//
// # Kernels
//
//   - fragment and single take any world.
//   - inplace takes worlds in one band, up to 131,072 wide. It overwrites the rows that it has just read, since a
//     write to other memory can cost a read as well.
//   - deep takes no mirror edge, landscape or tie of colors. With chance on a torus, the width must be a multiple
//     of 128.
//   - tiled takes worlds in one band, up to 1024 wide, and saves dispatches.
//   - batch and survey hold a whole world, up to 256 cells a side, in each group's shared memory, and count it there.
//
// A rule with more than 18 different chances looks each cell's threshold up, and so does any rule by arrangement
// until its own shader is ready.
//
// # What the engine relies on
//
//   - Within a group, a memory barrier precedes each barrier(). A storage barrier follows each compute pass, and a
//     full one comes before any other use. A view is finished before the window's context draws it.
//   - No fragment shader has a fetch, even an unreachable one, from the texture that it draws into.
//   - Pixels are packed and unpacked with an alignment of 1.
//   - Texture, viewport and buffer sizes are asked for. Groups (1024 threads, 65,535 a side), shared memory (32 KiB)
//     and draw buffers (8) stay within what OpenGL guarantees.
//   - No shift reaches 32, and % has no negative operand, since both are undefined.
//   - Work goes to the GPU in pieces of about 25 ms, since desktop drivers reset a GPU that is busy for two seconds.
//   - Contexts ask to be told of resets, and on EGL of purged memory. GLFW cannot ask for the second, so a few known
//     texels are also read back with any cells. After a loss every call fails, and the owner rebuilds the world.
//   - Every context asks for 4.3 and then 4.1, since NVIDIA's driver gives no more than the version asked for.
//   - Only NVIDIA's own driver reports a limit to memory. The others go on into the system's, so that is added.
//   - An edit or a step gets its room and its shaders before it changes a cell.
//
// Every kind of generated shader passes glslangValidator in the tests. Package standin imitates other drivers than
// Mesa, and package offscreen gives contexts where there is no EGL.
package opengl
