// Package shaders holds the GLSL of the GPU engine. The files are parts that the
// engine joins and fits to a rule; their names and texts may change in any release.
package shaders

import "embed"

// Files holds each part as NAME.glsl.
//
//go:embed *.glsl
var Files embed.FS
