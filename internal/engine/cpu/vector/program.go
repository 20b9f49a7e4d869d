package vector

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/lifeplus/lifeplus/internal/sys/memory"
)

// Path is a way to run kernels.
type Path string

// The paths.
const (
	AVX512   Path = "AVX-512"
	AVX2     Path = "AVX2"
	NEON     Path = "NEON"
	Portable Path = "portable"
)

// Width returns the bytes that a run's length must be a multiple of: a granule, or half of one.
func (p Path) Width() int {
	if p == AVX512 {
		return Granule
	}
	return Granule / 2
}

// Paths returns those that work here, the fastest first.
var Paths = sync.OnceValue(func() (paths []Path) {
	// A hardened system may forbid generated code.
	if probe, err := memory.Executable([]byte{0}); err == nil {
		probe.Free()
		if runtime.GOARCH == "amd64" && cpu.X86.HasAVX512F {
			paths = append(paths, AVX512)
		}
		if runtime.GOARCH == "amd64" && cpu.X86.HasAVX2 {
			paths = append(paths, AVX2)
		}
		if runtime.GOARCH == "arm64" { // Go itself needs NEON there
			paths = append(paths, NEON)
		}
	}
	return append(paths, Portable)
})

// Program is a kernel ready to run. Goroutines with their own frames can share it.
type Program struct {
	code    []instruction
	periods periods
	machine *memory.Block // nil on the portable path
	slots   int
	draws   bool
	width   int // of the path
	reach   []reach
}

// reach is how many bytes a program touches around the cells of an array.
type reach struct {
	array         Array
	before, after int
}

// Compile prepares the kernel for one of Paths.
func (k *Kernel) Compile(path Path) (*Program, error) {
	p := &Program{code: lower(k, path), periods: k.periods, width: path.Width()}
	if path == Portable {
		return p, nil
	}
	p.reach = reachOf(p.code)
	p.draws = slices.ContainsFunc(p.code, func(in instruction) bool { return in.op == opConstant && in.n > slotOnes })
	text, slots := assemble(p.code, newBackEnd(path, p.periods))
	machine, err := memory.Executable(text)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s code: %w", path, err)
	}
	p.machine, p.slots = machine, slots
	return p, nil
}

func reachOf(code []instruction) (all []reach) {
	for a := range Array(MaxArrays) {
		r, used := reach{array: a}, false
		for _, in := range code {
			if in.array == a && (in.op == opLoad || in.op == opStore) {
				r.before, r.after, used = max(r.before, -in.n), max(r.after, in.n), true
			}
		}
		if used {
			all = append(all, r)
		}
	}
	return all
}

// Run applies the program to length bytes of the frame's arrays, a positive
// multiple of its path's Width. The runtime cannot interrupt machine code, so keep it to
// a fraction of a millisecond.
func (p *Program) Run(f *Frame, length int) {
	if p.machine == nil {
		p.interpret(f, length)
		return
	}
	if length <= 0 || length%p.width != 0 {
		panic("vector: bad length")
	}
	var ends [MaxArrays]unsafe.Pointer
	for i := range p.reach {
		// The machine code checks no bounds, so check them all here.
		r := &p.reach[i]
		span := &f.Arrays[r.array]
		read, anchor := length, length-1
		if period := p.periods[r.array]; period != 0 {
			read, anchor = period-4+Granule, 0
		}
		_, _ = span.Bytes[span.Start-r.before], span.Bytes[span.Start+read+r.after-1]
		ends[r.array] = unsafe.Pointer(&span.Bytes[span.Start+anchor])
	}
	if p.draws || len(f.slots) < p.slots {
		f.prepare(p.slots)
	}
	call(&p.machine.Bytes[0], &f.slots[0], &ends, length)
	runtime.KeepAlive(p)
}
