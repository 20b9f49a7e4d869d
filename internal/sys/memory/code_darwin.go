package memory

import (
	"errors"
	"os"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

// admitCode readies executable memory for the processor to fetch from.
func admitCode(bytes []byte) error {
	invalidate, err := cacheInvalidator()
	if err == nil {
		purego.SyscallN(invalidate, uintptr(unsafe.Pointer(&bytes[0])), uintptr(len(bytes)))
	}
	return err
}

var cacheInvalidator = sync.OnceValues(func() (uintptr, error) {
	if err := checkUnsignedCode(); err != nil {
		return 0, err
	}
	return purego.Dlsym(purego.RTLD_DEFAULT, "sys_icache_invalidate")
})

// checkUnsignedCode asks beforehand, since under the hardened runtime mprotect
// succeeds and the first jump kills the process. Without it, MAP_JIT is needed
// only for memory that is writable and executable at once.
func checkUnsignedCode() error {
	const (
		status   = 0       // CS_OPS_STATUS
		enforced = 0x1000  // CS_ENFORCEMENT
		hardened = 0x10000 // CS_RUNTIME
	)
	csops, err := purego.Dlsym(purego.RTLD_DEFAULT, "csops")
	if err != nil {
		return err
	}
	var flags uint32
	failed, _, _ := purego.SyscallN(csops, uintptr(os.Getpid()), status, uintptr(unsafe.Pointer(&flags)), 4)
	if int32(failed) != 0 || flags&(enforced|hardened) != 0 {
		return errors.New("this program may run only signed code")
	}
	return nil
}
