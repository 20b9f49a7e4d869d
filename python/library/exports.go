//go:build cgo && nogui

// Library is the shared library behind the Python package. Its calls take and
// give JSON. They are private to that package, which is built with it. The tag
// nogui keeps ImGui out.
package main

// #include <stdint.h>
// #include <stdlib.h>
import "C"

import (
	"context"
	"encoding/json"
	"unsafe"
)

func main() {}

// lifeplusNew returns the number of a handle that has no world yet.
//
//export lifeplusNew
func lifeplusNew() C.uint64_t { return C.uint64_t(handles.add(newHandle())) }

// lifeplusClose stops what is being done with a handle, and frees its world.
//
//export lifeplusClose
func lifeplusClose(id C.uint64_t) {
	if h := handles.remove(uint64(id)); h != nil {
		begin(func(context.Context) reply {
			h.close()
			return reply{}
		}).wait(grace)
	}
}

// lifeplusStep returns nil if all steps were taken and there is nothing to tell.
// It leaves those that take too long, so that Python can hear Ctrl-C.
//
//export lifeplusStep
func lifeplusStep(id, steps C.uint64_t) *C.char {
	r := withHandle(uint64(id), func(h *handle, r *reply) error { return h.stepAWhile(uint64(steps), r) })
	if r.Left == 0 && r.Failure == nil && r.Notes == nil {
		return nil
	}
	return encode(r)
}

// lifeplusCall does quick work. The layers are those of the request's region, or nil.
//
//export lifeplusCall
func lifeplusCall(id C.uint64_t, text *C.char, cells, colors, ages, states unsafe.Pointer) *C.char {
	return encode(serve(context.Background(), uint64(id), C.GoString(text), layers{cells, colors, ages, states}))
}

// lifeplusBegin starts long work, and returns the number of its job.
//
//export lifeplusBegin
func lifeplusBegin(id C.uint64_t, text *C.char) C.uint64_t {
	request := C.GoString(text)
	work := func(ctx context.Context) reply { return serve(ctx, uint64(id), request, layers{}) }
	return C.uint64_t(jobs.add(begin(work)))
}

// lifeplusWait returns a job's reply, or after a while nil.
//
//export lifeplusWait
func lifeplusWait(id C.uint64_t) *C.char {
	if j := jobs.get(uint64(id)); j.wait(patience) {
		return encode(j.reply)
	}
	return nil
}

// lifeplusEnd forgets a job, and stops it if it is not done.
//
//export lifeplusEnd
func lifeplusEnd(id C.uint64_t) {
	j := jobs.remove(uint64(id))
	j.cancel()
	j.wait(grace)
}

// lifeplusFree frees a reply.
//
//export lifeplusFree
func lifeplusFree(text *C.char) { C.free(unsafe.Pointer(text)) }

func encode(r reply) *C.char {
	text, _ := json.Marshal(r) // it holds only text and whole numbers
	return C.CString(string(text))
}
