// Package cpu is the fast CPU engine. It keeps a cell in each bit of a word, and steps on all cores, with vector
// instructions where the processor has them. Rows have ghost cells beyond their ends, so kernels know no edges.
//
// A busy world is cut into strips, and each is taken through up to 32 steps while it is in the cache. A second round
// fills in the wedges at the seams, so the cores meet only twice in all those steps. Worlds of an ensemble, up to
// 128 cells a side, step as a crowd: sixteen side by side in each vector, each with its own seed and chances.
//
// Ages are eight planes of bits. A batch updates them only in its last 255 steps, since nothing earlier shows. It
// counts in three more planes, and adds those to the ages after every seven steps.
//
// # Shortcuts
//
// None of these changes a result.
//
//   - A tile of 256 × 8 cells (512 × 8 with AVX-512) sleeps while it and the cells around it equal those of two steps
//     before, and none is left to chance. The two buffers then hold its future, so blinkers cost nothing. Its ages
//     catch up when they are read, and an edit or a new rule wakes it. Worlds under 512 wide have no tiles.
//   - While most tiles are awake, whole rows are stepped with no bookkeeping. Tiles are tried again now and then.
//   - A world that is all asleep, or a narrow one found to have period 1 or 2, goes straight to its last step.
//   - The system gives pages of memory only when they are written. Counts are kept for each tile, so that reads,
//     views and copies pass over the empty ones.
//   - On x86, words that still have a cell left to chance are packed together, so that each draw fills its vectors.
//   - The parts of Philox's first rounds that depend only on the column are worked out once a step.
package cpu
