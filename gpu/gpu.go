//go:build cgo

package gpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/life"
)

// Device is a GPU. It is safe for concurrent use.
type Device struct {
	host *machine.Host
	name string
}

// Open finds a GPU with OpenGL 4.1 or later. It needs no window, and takes a
// software renderer only if there is nothing else.
func Open() (*Device, error) {
	host := machine.NewHost(machine.Options{})
	info := host.Describe(machine.GPU)
	if info.Err != nil {
		return nil, info.Err
	}
	return &Device{host, info.Device}, nil
}

// Name returns the driver's name for the GPU.
func (d *Device) Name() string { return d.name }

// New returns an empty world, on the fastest kernel known for it. Its rule may have no knobs.
func (d *Device) New(shape life.Shape, state life.State) (*World, error) {
	planned, err := planOf(state)
	if err != nil {
		return nil, err
	}
	e, err := d.host.Open(machine.GPU, shape, planned)
	if err != nil {
		return nil, err
	}
	return &World{e}, nil
}

// Close frees the GPU. Its worlds return errors from then on.
func (d *Device) Close() { d.host.Close() }
