// Package life is the model of stochastic Life, in the words that all of Life+ uses.
//
// A world is a [Grid] of cells with a [Shape]. At each step every cell looks at itself and its eight
// neighbors. What it sees is an [Entry], such as "empty, with three live neighbors", and the [Rule] gives
// each entry a chance: that the cell is alive after the step. Conway's rule has only the chances 0 and 1.
// A chance may also be a formula of named knobs, such as 1-a, which must get values before a step.
//
// Whether a chance comes true is decided by [Noise], a hash of the seed, the generation and the cell's place.
// So a [State] and the cells are all of a world's future, and every engine computes the same one, bit for bit.
// The packages cpuref, gpu and sim step worlds.
package life
