// Package gpu steps worlds on the GPU through OpenGL, with no window. It needs
// cgo.
package gpu
