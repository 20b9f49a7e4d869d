// Package discrete asks the drivers of a Windows laptop with two GPUs for the fast
// one. They look for two variables among the program's exports, so it is enough to
// import it.
package discrete
