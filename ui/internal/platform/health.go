//go:build cgo && !nogui

package platform

import (
	"strconv"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/ui/internal/probe"
)

var glErrors int

// reportGL tells a test of OpenGL's errors and of the objects in use.
func reportGL() {
	if gl.GetError() != gl.NO_ERROR {
		glErrors++
	}
	probe.Fact("gl errors", strconv.Itoa(glErrors))

	// OpenGL has no count, but drivers hand out the lowest free names.
	const namesTried = 512
	objects := 0
	for name := range uint32(namesTried) {
		for _, exists := range []func(uint32) bool{gl.IsTexture, gl.IsBuffer, gl.IsProgram} {
			if exists(name) {
				objects++
			}
		}
	}
	probe.Fact("gl objects", strconv.Itoa(objects))
}
