//go:build cgo

package opengl

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim_heap(void) { malloc_trim(0); }
#else
static void trim_heap(void) {}
#endif
*/
import "C"

// trimHeap returns to the system what the driver has freed. A shader's compiler leaves tens of megabytes of holes
// between what it keeps, in a heap for each of its threads, and glibc holds on to those for good.
func trimHeap() { C.trim_heap() }
