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
	"strings"
	"unsafe"

	"github.com/lifeplus/lifeplus/sim"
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
		begin(func(context.Context, *news) reply {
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
	return encodeNews(withHandle(uint64(id), func(h *handle, r *reply) error { return h.stepAWhile(uint64(steps), r) }))
}

// lifeplusCount returns the generation or the population, without the cost of JSON. It returns −1 if there is
// an error to tell, which lifeplusCall then does.
//
//export lifeplusCount
func lifeplusCount(id C.uint64_t, population C.int) C.int64_t {
	count := C.int64_t(-1)
	withHandle(uint64(id), func(h *handle, r *reply) (err error) {
		n := h.running.Generation()
		if population != 0 {
			n, err = h.world.Population()
		}
		if err == nil {
			count = C.int64_t(n)
		}
		r.keepNotes = true
		return err
	})
	return count
}

// lifeplusTurn sets knobs, given as "a=0.5 b=1", without the cost of JSON. It returns nil if there is nothing to tell.
//
//export lifeplusTurn
func lifeplusTurn(id C.uint64_t, text *C.char) *C.char {
	var knobs []sim.Knob
	for item := range strings.FieldsSeq(C.GoString(text)) {
		name, value, _ := strings.Cut(item, "=")
		knobs = append(knobs, sim.Knob{Name: name, Setting: value})
	}
	return encodeNews(withHandle(uint64(id), func(h *handle, _ *reply) error { return h.world.SetKnobs(knobs...) }))
}

// lifeplusCall does quick work. The layers are those of the request's region, or nil.
//
//export lifeplusCall
func lifeplusCall(id C.uint64_t, text *C.char, cells, colors, ages, states unsafe.Pointer) *C.char {
	return encode(serve(context.Background(), uint64(id), C.GoString(text), layers{cells, colors, ages, states}, &news{}))
}

// lifeplusBegin starts long work, and returns the number of its job.
//
//export lifeplusBegin
func lifeplusBegin(id C.uint64_t, text *C.char) C.uint64_t {
	request := C.GoString(text)
	work := func(ctx context.Context, n *news) reply { return serve(ctx, uint64(id), request, layers{}, n) }
	return C.uint64_t(jobs.add(begin(work)))
}

// lifeplusWait returns a job's reply, or after a while one that tells how far it is.
//
//export lifeplusWait
func lifeplusWait(id C.uint64_t) *C.char {
	j := jobs.get(uint64(id))
	if j.wait(patience) {
		return encode(j.reply)
	}
	return encode(reply{Progress: new(j.news.String())})
}

// lifeplusTake fills the array that a finished job's reply has asked for.
//
//export lifeplusTake
func lifeplusTake(id C.uint64_t, array unsafe.Pointer, bytes C.uint64_t) {
	jobs.get(uint64(id)).reply.Array.fill(unsafe.Slice((*byte)(array), bytes))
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

func encodeNews(r reply) *C.char {
	if r.Left == 0 && r.Failure == nil && r.Notes == nil {
		return nil
	}
	return encode(r)
}

func encode(r reply) *C.char {
	text, _ := json.Marshal(r) // it holds no NaN
	return C.CString(string(text))
}
