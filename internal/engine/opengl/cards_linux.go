//go:build cgo

package opengl

import (
	"slices"
	"strconv"
	"strings"
)

const cudaVariable = "CUDA_VISIBLE_DEVICES"

// card is what EGL tells of a device before it is opened.
type card struct {
	software, nvidia bool
	cuda             int    // CUDA's number for it, or -1
	uuid             string // in hex, or empty
	open             opener
}

// rank puts NVIDIA's cards first, since on a machine with two kinds of GPU they
// are the fast one, and a software renderer last.
func (c card) rank() int {
	switch {
	case c.nvidia:
		return 0
	case c.software:
		return 2
	}
	return 1
}

// visible returns NVIDIA's cards that the value of CUDA_VISIBLE_DEVICES names, in
// its order, and then the other makers', which it does not concern.
func visible(cards []card, mask string) []card {
	nvidia := slices.DeleteFunc(slices.Clone(cards), func(c card) bool { return !c.nvidia })
	others := slices.DeleteFunc(slices.Clone(cards), func(c card) bool { return c.nvidia })
	numbered := slices.DeleteFunc(slices.Clone(nvidia), func(c card) bool { return c.cuda < 0 })
	slices.SortFunc(numbered, func(a, b card) int { return a.cuda - b.cuda })
	names := strings.FieldsFunc(mask, func(r rune) bool { return r == ',' || r == ' ' })
	switch {
	case len(numbered) == 0: // CUDA is missing, so EGL's order must do
	case len(numbered) <= len(names): // the driver has numbered only those named
		return append(numbered, others...)
	default:
		nvidia = numbered
	}
	var named []card
	for _, name := range names {
		i := indexOfCard(nvidia, name)
		if i < 0 { // as for CUDA, the list ends at a name that fits no card
			break
		}
		named = append(named, nvidia[i])
	}
	return append(named, others...)
}

// indexOfCard takes a number, or "GPU-" and the start of a UUID.
func indexOfCard(cards []card, name string) int {
	if uuid, ok := strings.CutPrefix(name, "GPU-"); ok {
		uuid = strings.ToLower(strings.ReplaceAll(uuid, "-", ""))
		return slices.IndexFunc(cards, func(c card) bool { return strings.HasPrefix(c.uuid, uuid) })
	}
	if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(cards) {
		return i
	}
	return -1
}
