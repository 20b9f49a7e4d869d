//go:build !cgo

package bench

import "github.com/lifeplus/lifeplus/internal/engine/machine"

func openGPUPath(host *machine.Host, _ string, _ Case) (runner, error) {
	return nil, host.Describe(machine.GPU).Err
}

func openOneCell(host *machine.Host, k Case) (runner, error) { return openGPUPath(host, OneCell, k) }
