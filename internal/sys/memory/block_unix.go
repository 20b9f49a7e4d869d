//go:build unix

package memory

import "golang.org/x/sys/unix"

func reserve(size int) ([]byte, error) {
	bytes, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err == nil {
		adviseHugePages(bytes, false)
	}
	return bytes, err
}

func makeExecutable(bytes []byte) error {
	if err := unix.Mprotect(bytes, unix.PROT_READ|unix.PROT_EXEC); err != nil {
		return err
	}
	return admitCode(bytes)
}

func release(bytes []byte) {
	_ = unix.Munmap(bytes) // fails only for memory that reserve did not return
}
