//go:build cgo && !nogui

package field

import (
	_ "embed" // for the shaders
	"fmt"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

var (
	//go:embed field.vert
	vertexShader string
	//go:embed field.frag
	fragmentShader string
)

const (
	// margin is the pixels drawn beyond the port, for a pan to reveal before
	// the next picture arrives.
	margin = 32
	// gridFrom is the side of a cell, in pixels, from which there are grid lines.
	gridFrom = 6
	// haloFrom is the side of a pixel, in cells, from which specks get a halo.
	haloFrom = 8
)

// Field draws the world through a camera.
type Field struct {
	stream            *Stream
	program, vertices uint32
}

// New returns a field that shows the viewport.
func New(viewport *session.Viewport) (*Field, error) {
	f := &Field{stream: NewStream(viewport), program: gl.CreateProgram()}
	attach(f.program, gl.VERTEX_SHADER, vertexShader)
	attach(f.program, gl.FRAGMENT_SHADER, fragmentShader)
	gl.LinkProgram(f.program)
	var linked int32
	if gl.GetProgramiv(f.program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		var log [2048]byte
		gl.GetProgramInfoLog(f.program, int32(len(log)), nil, &log[0])
		gl.DeleteProgram(f.program)
		return nil, fmt.Errorf("the graphics driver refused the window's shader; update it: %s", gl.GoStr(&log[0]))
	}
	gl.GenVertexArrays(1, &f.vertices)
	return f, nil
}

func attach(program, kind uint32, source string) {
	shader := gl.CreateShader(kind)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	gl.DeleteShader(shader)
}

// Draw draws the newest picture where its cells are now, in a framebuffer of
// that height, and asks for the next.
func (f *Field) Draw(c *camera.Camera, palette picture.Palette, grid bool, height int) {
	wanted := picture.View{Area: c.Visible(margin), Scale: c.Zoom.Cells, Palette: palette, Reveal: true}
	f.stream.Update(wanted, c.Port.Inset(-margin).Size())
	clip := func(cells image.Rectangle) {
		r := c.Pixels(cells.Intersect(c.World())).Intersect(c.Port)
		gl.Scissor(int32(r.Min.X), int32(height-r.Max.Y), int32(r.Dx()), int32(r.Dy()))
	}
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	clip(c.World())
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)

	texture, view := f.stream.Picture()
	if view.Area.Empty() {
		return
	}
	clip(view.Area)
	uniform := func(name string) int32 { return gl.GetUniformLocation(f.program, gl.Str(name+"\x00")) }
	corner, size := c.Pixels(view.Area).Min, view.Size()
	var gridOpacity float32
	if grid && view.Scale == 1 && c.Zoom.Pixels >= gridFrom {
		gridOpacity = min(1, float32(c.Zoom.Pixels)/(2*gridFrom))
	}
	speckSide := int32(1)
	if view.Scale >= haloFrom && view.Scale == c.Zoom.Cells {
		speckSide = 3
	}
	gl.UseProgram(f.program)
	gl.Uniform1i(uniform("speckSide"), speckSide)
	gl.Uniform2f(uniform("corner"), float32(corner.X), float32(height-corner.Y))
	gl.Uniform1f(uniform("texelPixels"), float32(float64(view.Scale)*c.Zoom.Factor()))
	gl.Uniform2i(uniform("lastTexel"), int32(size.X-1), int32(size.Y-1))
	gl.Uniform1f(uniform("gridOpacity"), gridOpacity)
	gl.BindTexture(gl.TEXTURE_2D, texture.ID())
	gl.BindVertexArray(f.vertices)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

// Close frees the field's objects. Close the session first.
func (f *Field) Close() {
	f.stream.Close()
	gl.DeleteProgram(f.program)
	gl.DeleteVertexArrays(1, &f.vertices)
}
