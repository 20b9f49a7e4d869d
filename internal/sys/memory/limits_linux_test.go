package memory

import (
	"errors"
	"os"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/unix"
)

func TestWhatUlimitLeavesIsAvailableAndNoMore(t *testing.T) {
	const room = 512 << 20
	for name, resource := range map[string]int{"ulimit -v": unix.RLIMIT_AS, "ulimit -d": unix.RLIMIT_DATA} {
		t.Run(name, func(t *testing.T) {
			var usual unix.Rlimit
			limits, err := (&process.Process{Pid: int32(os.Getpid())}).RlimitUsage(true)
			err = errors.Join(err, unix.Getrlimit(resource, &usual))
			for _, limit := range limits {
				if int(limit.Resource) == resource {
					err = errors.Join(err, unix.Setrlimit(resource, &unix.Rlimit{Cur: limit.Used + room, Max: usual.Max}))
					defer unix.Setrlimit(resource, &usual) //nolint:errcheck // it was allowed before
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			if err := Check(room + 1); !errors.Is(err, ErrTooLarge) {
				t.Errorf("more than the limit gave %v", err)
			}
			block, err := Allocate(int(Available()))
			if err != nil || len(block.Bytes) < room/4 {
				t.Fatalf("%d bytes are available, and taking them gave %v", Available(), err)
			}
			block.Free()
		})
	}
}
