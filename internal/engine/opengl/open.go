//go:build cgo

package opengl

import "errors"

const installDriver = "install your GPU's driver, or Mesa (Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri)"

var errNoDriver = errors.New("there is no OpenGL device: " + installDriver)

// opener opens one of the machine's devices.
type opener func() (*Device, error)

// Open returns the device with this number in List, or the first with this in its
// name. With no choice that is a real GPU, if one works.
func Open(choice string) (*Device, error) {
	var seen []Identity
	var chosen *Device
	err := eachDevice(func(d *Device) (keep bool) {
		if d.Is(choice, len(seen)) {
			chosen = d
		}
		seen = append(seen, d.Identity)
		return chosen != nil
	})
	switch {
	case chosen != nil:
		return chosen, nil
	case choice != "":
		return nil, &NoSuchDevice{choice, seen, err}
	}
	return nil, err
}

// List describes the devices that work.
func List() (all []Identity, err error) {
	err = eachDevice(func(d *Device) bool {
		all = append(all, d.Identity)
		return false
	})
	return all, err
}

// eachDevice opens those that work in turn, until visit keeps one. It returns an
// error if none does.
func eachDevice(visit func(*Device) (keep bool)) error {
	all, err := openers()
	if err != nil {
		return err
	}
	failure := errNoDriver
	for _, open := range all {
		d, err := open()
		if err != nil {
			if errors.Is(failure, errNoDriver) {
				failure = err
			}
			continue
		}
		failure = nil
		if visit(d) {
			break
		}
		d.Close()
	}
	return failure
}
