//go:build !amd64

package cpu

import "github.com/lifeplus/lifeplus/internal/engine/cpu/vector"

// Without an instruction for it, packing costs as much as the draws that it saves.
var packers map[vector.Path]packer
