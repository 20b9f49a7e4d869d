//go:build !cgo

package bench

import "github.com/lifeplus/lifeplus/internal/engines"

func openGPUPath(host *engines.Host, _ string, _ Case) (runner, error) {
	return nil, host.Describe(engines.GPU).Err
}

func openOneCell(host *engines.Host, k Case) (runner, error) { return openGPUPath(host, OneCell, k) }
