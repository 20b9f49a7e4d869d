//go:build cgo

package opengl

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

var (
	errTooOld = errors.New("the driver has no OpenGL 4.1: update it, or use --engine cpu")

	initLock sync.Mutex
	initDone bool
)

// Device is an OpenGL context and the thread that it is current on. It is safe
// for concurrent use.
type Device struct {
	Identity

	paints  bool // it shares textures with the window
	lock    sync.Mutex
	calls   chan func()
	done    chan struct{}
	closing atomic.Bool
	lost    atomic.Bool

	// Only the device's thread uses the rest.
	extensions  map[string]bool
	maxSide     int
	framebuffer uint32
	rule        uint32 // the general programs' uniform buffer
	dense       uint32 // a buffer for transfers
	denseBytes  int    // reserved in it during the present call
	maxBuffer   int    // bytes
	programs    programCache
	queue       workQueue
	canary      canary
}

// Adopt returns a device for a context that shares the window's objects.
func Adopt(c Context) (*Device, error) {
	d, err := start(func() error { c.MakeCurrent(); return nil }, c.Release, nil)
	if err != nil {
		return nil, err
	}
	d.paints = true
	return d, nil
}

func start(bind func() error, release func(), procAddress func(string) unsafe.Pointer) (*Device, error) {
	d := &Device{calls: make(chan func()), done: make(chan struct{})}
	ready := make(chan error)
	go func(calls chan func()) {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(d.done)
		if err := bind(); err != nil {
			ready <- err
			return
		}
		defer release()
		err := d.setUp(procAddress)
		if ready <- err; err != nil {
			return
		}
		for call := range calls {
			call()
		}
		// A context that shares with this one would keep these alive.
		d.programs.clear()
		d.canary.store.free()
		gl.DeleteBuffers(2, &[]uint32{d.rule, d.dense}[0])
	}(d.calls)
	if err := <-ready; err != nil {
		<-d.done
		return nil, err
	}
	return d, nil
}

func loadFunctions(procAddress func(string) unsafe.Pointer) (err error) {
	initLock.Lock()
	defer initLock.Unlock()
	switch {
	case initDone:
	case procAddress == nil:
		err = gl.Init()
	default:
		err = gl.InitWithProcAddrFunc(procAddress)
	}
	initDone = err == nil
	return err
}

func (d *Device) setUp(procAddress func(string) unsafe.Pointer) error {
	if err := loadFunctions(procAddress); err != nil {
		return fmt.Errorf("%w (it lacks %w)", errTooOld, err)
	}
	version := 10*integer(gl.MAJOR_VERSION) + integer(gl.MINOR_VERSION)
	if version < 41 {
		return errTooOld
	}
	d.Name, d.Version = gl.GoStr(gl.GetString(gl.RENDERER)), gl.GoStr(gl.GetString(gl.VERSION))
	d.Software, d.Compute = IsSoftware(d.Name), version >= 43
	d.extensions = Extensions()
	d.maxSide = min(integer(gl.MAX_TEXTURE_SIZE), integer(gl.MAX_VIEWPORT_DIMS))
	if d.Compute {
		var size int64
		gl.GetInteger64v(gl.MAX_SHADER_STORAGE_BLOCK_SIZE, &size)
		d.maxBuffer = int(size)
	}
	d.programs.background = d.extensions["GL_ARB_parallel_shader_compile"] || d.extensions["GL_KHR_parallel_shader_compile"]

	var vertices uint32 // a core context draws nothing without one
	gl.GenVertexArrays(1, &vertices)
	gl.BindVertexArray(vertices)
	gl.GenFramebuffers(1, &d.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, d.framebuffer)
	gl.GenBuffers(1, &d.dense)
	gl.GenBuffers(1, &d.rule)
	d.setRule(rule.General(life.Neighborhood{}), nil) // a program that declares the block needs one bound
	gl.PixelStorei(gl.PACK_ALIGNMENT, 1)
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.Disable(gl.DITHER)
	d.queue = workQueue{slice: pieceTime, now: clock.Now, finish: d.finish}
	return errors.Join(d.canary.place(), glError())
}

// integer returns the first value of a query.
func integer(name uint32) int {
	var values [4]int32
	gl.GetIntegerv(name, &values[0])
	return int(values[0])
}

// do runs f on the device's thread and waits until the GPU has done its work.
func (d *Device) do(f func() error) error {
	d.lock.Lock()
	defer d.lock.Unlock()
	if err := d.stopped(); err != nil {
		return err
	}
	result := make(chan error)
	d.calls <- func() {
		err := f()
		d.queue.drain()
		d.denseBytes = 0
		flagged := glError()
		d.checkCanary()
		result <- cmp.Or(d.stopped(), err, flagged)
	}
	return <-result
}

// stopped returns an error if no result can be trusted any more. Work under way
// is then skipped.
func (d *Device) stopped() error {
	switch {
	case d.lost.Load():
		return engine.ErrLost
	case d.closing.Load():
		return engine.ErrClosed
	}
	return nil
}

func glError() (err error) {
	// Each kind of error has its own flag; a lost context would never run dry.
	for range 8 {
		switch code := gl.GetError(); {
		case code == gl.NO_ERROR:
			return err
		case code == gl.OUT_OF_MEMORY:
			err = fmt.Errorf("%w: the GPU ran out of memory; choose a smaller size", memory.ErrTooLarge)
		case err == nil:
			err = fmt.Errorf("the OpenGL driver reports error %#x: try --engine cpu", code)
		}
	}
	return err
}

// Close frees the context. A call that is under way ends with an error after
// its present piece of work.
func (d *Device) Close() {
	d.closing.Store(true)
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.calls == nil {
		return
	}
	close(d.calls)
	d.calls = nil
	<-d.done
}
