//go:build cgo

package opengl

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/sys/memory"
)

// Lost reports whether the device has lost its memory, and so is of no more use.
func (d *Device) Lost() bool { return d.lost.Load() }

// finish waits for the GPU, and asks whether it has been reset meanwhile.
func (d *Device) finish() {
	gl.Finish()
	if !d.Lost() && WasReset(d.extensions) {
		d.lost.Store(true)
	}
}

// Extensions returns those of the current context.
func Extensions() map[string]bool {
	extensions := map[string]bool{}
	for i := range integer(gl.NUM_EXTENSIONS) {
		extensions[gl.GoStr(gl.GetStringi(gl.EXTENSIONS, uint32(i)))] = true
	}
	return extensions
}

// WasReset reports whether the driver says that the current context is lost. If so
// it waits until the reset is over, since only then can a new context be made.
func WasReset(extensions map[string]bool) bool {
	status := gl.GetGraphicsResetStatusARB
	if !extensions["GL_ARB_robustness"] {
		if !extensions["GL_KHR_robustness"] {
			return false
		}
		status = gl.GetGraphicsResetStatus
	}
	if status() == gl.NO_ERROR {
		return false
	}
	deadline := time.Now().Add(10 * time.Second) // a driver may never say that it is over
	for status() != gl.NO_ERROR && time.Now().Before(deadline) {
		time.Sleep(10 * time.Millisecond)
	}
	return true
}

// canary is a few known texels in video memory. NVIDIA's Linux driver may erase
// that memory at a suspend or a change of mode, and tells only contexts made
// with an attribute that GLFW cannot pass.
type canary struct {
	store   store
	texels  []byte
	checked time.Time // by the wall clock, which goes on in a suspend
}

var canaryArea = image.Rect(0, 0, 16, 1)

func (c *canary) place() error {
	c.store, c.texels = newArray(canaryArea.Max, 1), make([]byte, bytesOf(canaryArea))
	for i := range c.texels {
		c.texels[i] = byte(37*i + 1)
	}
	if err := c.store.upload(0, canaryArea, c.texels); err != nil {
		return err
	}
	// Once the GPU has drawn into it, the driver has no copy to restore it from.
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(0, 0, 1, 1)
	c.store.clear()
	gl.Disable(gl.SCISSOR_TEST)
	clear(c.texels[:texelBytes])
	return nil
}

// demand makes the present call end with a check, as all must that hand cells over.
func (c *canary) demand() { c.checked = time.Time{} }

func (d *Device) checkCanary() {
	const period = 10 * time.Millisecond // less than a frame
	c, now := &d.canary, time.Now().Round(0)
	if now.Sub(c.checked).Abs() < period || d.stopped() != nil {
		return
	}
	c.checked = now
	found := make([]byte, len(c.texels))
	err := cmp.Or(c.store.download(0, canaryArea, found), glError())
	if !errors.Is(err, memory.ErrTooLarge) && !bytes.Equal(found, c.texels) {
		d.finish() // if a reset is the cause, this waits it out
		d.lost.Store(true)
	}
}
