package cpu

import "github.com/lifeplus/lifeplus/internal/engine/cpu/vector"

var packers = map[vector.Path]packer{
	vector.AVX512: packAVX512,
	vector.AVX2: func(lines []byte, length, count, stride int) int {
		return packAVX2(lines, length, count, stride, packOrders)
	},
}

// packOrders lists, for each set of eight lanes, those that are in it.
var packOrders = func() *[256][8]byte {
	var orders [256][8]byte
	for set := range orders {
		order := orders[set][:0]
		for lane := range byte(8) {
			if set>>lane&1 != 0 {
				order = append(order, lane)
			}
		}
	}
	return &orders
}()

//go:noescape
func packAVX512(lines []byte, length, count, stride int) int

//go:noescape
func packAVX2(lines []byte, length, count, stride int, orders *[256][8]byte) int
