//go:build cgo

package opengl

import (
	"image"
	"strings"

	"github.com/lifeplus/lifeplus/internal/sys/memory"
)

// checkMemory refuses a need that the device is known not to meet.
func (d *Device) checkMemory(need uint64) error {
	const nvidiaFreeKiB, amdFreeKiB = 0x9049, 0x87fc
	var dedicated uint64
	switch {
	case d.Software:
	case d.extensions["GL_NVX_gpu_memory_info"]:
		dedicated = uint64(integer(nvidiaFreeKiB)) << 10
		if strings.Contains(d.Version, "NVIDIA") {
			return memory.CheckAgainst(need, dedicated, "GPU memory")
		}
	case d.extensions["GL_ATI_meminfo"]:
		dedicated = uint64(integer(amdFreeKiB)) << 10
	}
	// The other drivers count only what is set aside for the GPU, which may be a
	// small part of what they use: they go on into the system's memory.
	if need <= dedicated {
		return nil
	}
	if dedicated == 0 {
		return memory.Check(need)
	}
	return memory.CheckAgainst(need, dedicated+memory.Available(), "GPU and system memory")
}

// storeBytes returns the memory that a store of so many texels takes. Drivers lay
// a texture out in tiles, which a narrow one fills only in part.
func (d *Device) storeBytes(path Path, texels image.Point, layers int) uint64 {
	if path == Fragment {
		tile := image.Pt(8, 32) // Intel's, the widest of those that narrow textures get
		if d.Software {
			tile = image.Pt(4, 4)
		}
		texels = image.Pt(ceilDiv(texels.X, tile.X)*tile.X, ceilDiv(texels.Y, tile.Y)*tile.Y)
	}
	return uint64(texels.X) * uint64(texels.Y) * texelBytes * uint64(layers)
}
