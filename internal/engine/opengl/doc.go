// Package opengl is the GPU engine: the bit-sliced step as a fragment shader
// for OpenGL 4.1 and as compute shaders for 4.3. It needs cgo.
package opengl
