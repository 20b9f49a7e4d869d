package memory

import (
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func TestAContainersLimitCountsWhatIsInUse(t *testing.T) {
	const limit, used = 256 << 20, 64 << 20
	block, err := Allocate(used)
	if err != nil {
		t.Fatal(err)
	}
	defer block.Free()
	for i := range block.Bytes {
		block.Bytes[i] = 1
	}
	if free := available(memlimit.Limit(limit)); free == 0 || free > limit-used {
		t.Errorf("%d bytes are available", free)
	}
	if free := available(memlimit.Limit(used)); free != 0 {
		t.Errorf("%d bytes are available in a full container", free)
	}
}
