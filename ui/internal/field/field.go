//go:build cgo && !nogui

package field

import (
	_ "embed" // for the shaders
	"fmt"
	"image"
	"image/color"
	"math"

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

// margin is the pixels drawn beyond the port, for a pan to reveal before the next picture arrives.
const margin = 32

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
func (f *Field) Draw(c *camera.Camera, palette picture.Palette, lens picture.Lens, height int) {
	wanted := picture.View{Area: c.Visible(margin), Scale: c.Zoom.Scale(), Palette: palette, Reveal: true}
	room := c.Port.Inset(-margin - 2).Size()
	if lens.Power < 1 {
		room = room.Mul(2)
	}
	f.stream.Update(wanted, room)
	channels := func(c color.RGBA) (r, g, b float32) {
		return float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255
	}
	red, green, blue := channels(palette.Empty)
	clip := func(cells image.Rectangle) {
		r := c.Pixels(cells.Intersect(c.World())).Intersect(c.Port)
		gl.Scissor(int32(r.Min.X), int32(height-r.Max.Y), int32(r.Dx()), int32(r.Dy()))
	}
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	clip(c.World())
	gl.ClearColor(red, green, blue, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)

	texture, view := f.stream.Picture()
	if view.Area.Empty() {
		return
	}
	clip(view.Area)
	uniform := func(name string) int32 { return gl.GetUniformLocation(f.program, gl.Str(name+"\x00")) }
	origin, size, factor := c.Pixels(c.World()).Min, view.Size(), c.Zoom.Factor()
	if view.Scale != wanted.Scale { // the picture for this zoom is still to come
		lens = picture.Lens{Power: float64(view.Scale) * factor}
	}
	var speckSide, blurSide int32
	if lens.Halo {
		speckSide = 3
	}
	if lens.Blur() > 0 {
		blurSide = 1 + int32(math.Ceil(lens.Blur()))
	}
	gl.UseProgram(f.program)
	gl.Uniform1i(uniform("speckSide"), speckSide)
	gl.Uniform1i(uniform("blurSide"), blurSide)
	gl.Uniform2f(uniform("corner"), float32(float64(origin.X)+float64(view.Area.Min.X)*factor),
		float32(float64(height-origin.Y)-float64(view.Area.Min.Y)*factor))
	gl.Uniform1f(uniform("power"), float32(lens.Power))
	gl.Uniform1f(uniform("blur"), float32(lens.Blur()))
	gl.Uniform2i(uniform("lastTexel"), int32(size.X-1), int32(size.Y-1))
	gl.Uniform1f(uniform("gridOpacity"), float32(lens.Grid))
	gl.Uniform3f(uniform("empty"), red, green, blue)
	red, green, blue = channels(picture.GridColor(palette.Empty))
	gl.Uniform3f(uniform("gridColor"), red, green, blue)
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
