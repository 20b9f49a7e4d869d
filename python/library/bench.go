//go:build cgo && nogui

package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/sim"
)

// bench is what all of the laboratory's calls work with. Their arguments have the names and the spelling of
// the commands' flags.
type bench struct {
	runner lab.Runner
	device string
	job    claim.Job
}

func (b *bench) set(name, text string) (err error) {
	switch name {
	case "engine":
		b.runner.Engine, err = machine.ParseName(text)
	case "batch":
		b.runner.Batch, err = lab.ParseBatch(text)
	case "device":
		b.device = strings.TrimSpace(text)
	default:
		err = errors.New("there is no such argument")
	}
	return err
}

// prepare gives set each argument, and finds the engine. Unless it fails, close must follow.
func (b *bench) prepare(flags [][2][]byte, set func(name, text string) error) error {
	b.runner.Engine = machine.Auto
	for _, flag := range flags {
		if err := set(string(flag[0]), string(flag[1])); err != nil {
			name := string(flag[0])
			if name == "set" || name == "ramp" {
				name = "knobs"
			}
			return badInput{fmt.Errorf("%s=%q: %w", name, flag[1], err)}
		}
	}
	b.runner.Host = machine.NewHost(machine.Options{Device: b.device})
	if err := b.runner.Host.CheckDevice(); err != nil {
		b.close()
		return badInput{err}
	}
	return nil
}

func (b *bench) close() {
	b.job.Release()
	b.runner.Host.Close()
}

func pointer[T any](value T, err error) (*T, error) { return &value, err }

func parseCount(text string) (uint64, error) { return countFrom(text, 0, math.MaxUint64) }

func countFrom(text string, least, most uint64) (uint64, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("write a whole number from %d to %d", least, most)
	}
	return n, nil
}

// badInput has its cause's words, and is sim.ErrInput too.
type badInput struct{ error }

func (e badInput) Unwrap() []error { return []error{e.error, sim.ErrInput} }
