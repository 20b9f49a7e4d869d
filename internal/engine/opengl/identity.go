package opengl

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
)

// Context is an OpenGL context that is current nowhere. Its functions are called
// on the device's own thread.
type Context struct {
	MakeCurrent, Release func()
}

// Identity says what a device is.
type Identity struct {
	Name     string
	Version  string // of OpenGL and the driver
	Software bool   // it runs on the CPU
	Compute  bool   // it has OpenGL 4.3
}

var softwareNames = regexp.MustCompile(`(?i)llvmpipe|softpipe|swiftshader|software|basic render`)

// IsSoftware reports whether the renderer of that name runs on the CPU.
func IsSoftware(renderer string) bool { return softwareNames.MatchString(renderer) }

// Supports returns an error if the device lacks the path.
func (id Identity) Supports(path Path) error {
	if path != Fragment && !id.Compute {
		return fmt.Errorf("compute shaders need OpenGL 4.3, and %s has %s: use --engine gpu-fragment", id.Name, id.Version)
	}
	return nil
}

// Info describes the device's engine for a path.
func (id Identity) Info(path Path) engine.Info {
	return engine.Info{Name: path.Engine(), Device: id.Name, Software: id.Software, Err: id.Supports(path)}
}

// Is reports whether the device, with this number in the list, is the one that a
// user's choice means: by its number, a part of its name, or no choice at all.
func (id Identity) Is(choice string, number int) bool {
	if n, err := strconv.Atoi(choice); err == nil && len(choice) <= 2 { // longer ones are models, such as 4090
		return n == number
	}
	return strings.Contains(strings.ToLower(id.Name), strings.ToLower(choice))
}

// NoSuchDevice is the error for a choice that fits no device.
type NoSuchDevice struct {
	Choice  string
	Devices []Identity
	Cause   error // why there is none at all, if so
}

func (e *NoSuchDevice) Error() string {
	if len(e.Devices) == 0 {
		return fmt.Sprintf("there is no device %q, nor any other: %v", e.Choice, e.Cause)
	}
	text := fmt.Sprintf("there is no device %q; these are here:", e.Choice)
	for number, device := range e.Devices {
		text += fmt.Sprintf("\n  %d  %s", number, device.Name)
	}
	return text
}
