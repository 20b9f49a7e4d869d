package memory

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func reserve(size int) ([]byte, error) {
	address, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_COMMIT|windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, address)), size), nil
}

func makeExecutable(bytes []byte) error {
	var old uint32
	return windows.VirtualProtect(uintptr(unsafe.Pointer(&bytes[0])), uintptr(len(bytes)), windows.PAGE_EXECUTE_READ, &old)
}

func release(bytes []byte) {
	_ = windows.VirtualFree(uintptr(unsafe.Pointer(&bytes[0])), 0, windows.MEM_RELEASE) // fails only for memory that reserve did not return
}
