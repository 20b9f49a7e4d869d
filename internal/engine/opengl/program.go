//go:build cgo

package opengl

import (
	"fmt"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
)

// samplers lists the names of the units that shaders read.
var samplers = map[int]string{
	unitCells: "u_cells", unitAbove: "u_above", unitBelow: "u_below", unitPrevious: "u_previous", unitAges: "u_ages", unitPlots: "u_plots",
}

type program struct {
	spec      glsl.Spec
	id        uint32
	stages    []uint32   // until the link has been checked
	gauge     pace.Gauge // of cell updates
	locations map[string]int32
	values    map[string][4]int // of the integer uniforms
}

// programCache keeps the programs last used, the newest last.
type programCache struct {
	programs   []*program
	background bool // the driver compiles on threads of its own
}

// begin returns the program, which may still be compiling.
func (c *programCache) begin(spec glsl.Spec) *program {
	const capacity = 32 // each takes llvmpipe several megabytes
	p := c.find(spec)
	if p == nil {
		trimHeap()
		p = &program{spec: spec, id: gl.CreateProgram(), locations: map[string]int32{}, values: map[string][4]int{}}
		p.gauge.First = firstPiece
		if spec.Compute() {
			p.attach(gl.COMPUTE_SHADER, spec)
		} else {
			p.attach(gl.VERTEX_SHADER, glsl.Spec{Kernel: glsl.Cover, Buffers: spec.Buffers})
			p.attach(gl.FRAGMENT_SHADER, spec)
		}
		gl.LinkProgram(p.id)
	}
	c.programs = append(slices.DeleteFunc(c.programs, func(q *program) bool { return q == p }), p)
	if len(c.programs) > capacity {
		gl.DeleteProgram(c.programs[0].id)
		c.programs = c.programs[1:]
	}
	return p
}

func (c *programCache) find(spec glsl.Spec) *program {
	for _, p := range slices.Backward(c.programs) {
		if p.spec == spec {
			return p
		}
	}
	return nil
}

// ready starts compiling a program and reports whether to stop waiting for it.
func (c *programCache) ready(spec glsl.Spec) bool {
	p, done := c.begin(spec), int32(gl.TRUE)
	if c.background && p.stages != nil {
		gl.GetProgramiv(p.id, gl.COMPLETION_STATUS_ARB, &done)
	}
	return done == gl.TRUE
}

// get returns the finished program.
func (c *programCache) get(spec glsl.Spec) (*program, error) {
	p := c.begin(spec)
	if p.stages == nil {
		return p, nil
	}
	var linked int32
	if gl.GetProgramiv(p.id, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		return nil, fmt.Errorf("the driver rejects the %s shader (try --engine cpu): %s", spec.Kernel, p.log())
	}
	for _, stage := range p.stages {
		gl.DetachShader(p.id, stage) // which frees its parsed source
	}
	p.stages = nil
	for unit, name := range samplers {
		gl.ProgramUniform1i(p.id, p.at(name), int32(unit))
	}
	return p, nil
}

func (c *programCache) clear() {
	for _, p := range c.programs {
		gl.DeleteProgram(p.id)
	}
	c.programs = nil
}

// source is a variable so that a test can break a shader.
var source = glsl.Spec.Source

func (p *program) attach(kind uint32, spec glsl.Spec) {
	stage := gl.CreateShader(kind)
	text, free := gl.Strs(source(spec) + "\x00")
	defer free()
	gl.ShaderSource(stage, 1, text, nil)
	gl.CompileShader(stage)
	gl.AttachShader(p.id, stage)
	gl.DeleteShader(stage) // takes effect once it is detached
	p.stages = append(p.stages, stage)
}

func (p *program) log() (all string) {
	var text [2048]byte
	for _, stage := range p.stages {
		gl.GetShaderInfoLog(stage, int32(len(text)), nil, &text[0])
		all += gl.GoStr(&text[0])
	}
	gl.GetProgramInfoLog(p.id, int32(len(text)), nil, &text[0])
	return all + gl.GoStr(&text[0])
}

// at returns a uniform's location. OpenGL ignores writes to one that is absent.
func (p *program) at(name string) int32 {
	location, ok := p.locations[name]
	if !ok {
		location = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.locations[name] = location
	}
	return location
}

// changes reports whether a uniform gets a new value. A small world's pass is
// so short that setting the old one again shows.
func (p *program) changes(name string, value [4]int) bool {
	old, known := p.values[name]
	p.values[name] = value
	return !known || old != value
}

func (p *program) setInt(name string, n int) {
	if p.changes(name, [4]int{n}) {
		gl.ProgramUniform1i(p.id, p.at(name), int32(n))
	}
}

func (p *program) setPair(name string, x, y int) {
	if p.changes(name, [4]int{x, y}) {
		gl.ProgramUniform2i(p.id, p.at(name), int32(x), int32(y))
	}
}

func (p *program) setQuad(name string, x, y, z, w int) {
	if p.changes(name, [4]int{x, y, z, w}) {
		gl.ProgramUniform4i(p.id, p.at(name), int32(x), int32(y), int32(z), int32(w))
	}
}

func (p *program) setNoise(s engine.State) {
	n := noiseWords(s)
	gl.ProgramUniform4ui(p.id, p.at("u_noise"), n[0], n[1], n[2], n[3])
}

func noiseWords(s engine.State) [4]uint32 {
	return [4]uint32{uint32(s.Seed), uint32(s.Seed >> 32), uint32(s.Generation), uint32(s.Generation >> 32)}
}

// splitThreshold returns a threshold's low word, and all ones if it is 2³².
func splitThreshold(t uint64) [2]uint32 {
	return [2]uint32{uint32(t), -uint32(t >> 32)}
}
