// Package life is the model of stochastic Life: rules, grids of cells, the
// random function, and the Engine interface that steps a world.
//
// Every engine computes the same world from the same seed, bit for bit.
package life
