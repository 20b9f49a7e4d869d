package cpu

import (
	"sync"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// programKey is all that a program's code depends on.
type programKey struct {
	kernel   string
	variant  int
	grouping knobs.Grouping
	density  life.Prob
	layout   layout
	path     vector.Path
}

// programs are shared by all engines, since compiling one takes as long as a
// small world's whole run. The collector frees those that are dropped.
var programs struct {
	sync.Mutex
	compiled map[programKey]*vector.Program
}

// program returns the key's program for this engine, made by build if it is new.
func (e *Engine) program(key programKey, build func() *vector.Kernel) (*vector.Program, error) {
	key.layout, key.path = e.layout, e.options.Path
	return cachedProgram(key, build)
}

func cachedProgram(key programKey, build func() *vector.Kernel) (*vector.Program, error) {
	const capacity = 256
	programs.Lock()
	p, known := programs.compiled[key]
	programs.Unlock()
	if known {
		return p, nil
	}
	p, err := build().Compile(key.path)
	if err != nil {
		return nil, err
	}
	programs.Lock()
	defer programs.Unlock()
	if programs.compiled == nil || len(programs.compiled) >= capacity {
		programs.compiled = map[programKey]*vector.Program{}
	}
	programs.compiled[key] = p
	return p, nil
}
