package cli

import (
	_ "embed"
	"runtime/debug"
	"strings"
)

// next is the version that the source is on its way to. The Python package has it too.
//
//go:embed version.txt
var next string

// release is set by the linker in release builds.
var release string

func version() string {
	if release != "" {
		return release
	}
	text := strings.TrimSpace(next)
	if info, ok := debug.ReadBuildInfo(); ok {
		if i := strings.LastIndex(info.Main.Version, "-"); i >= 0 { // Go ends a version between tags with the commit
			text += "+" + strings.Replace(info.Main.Version[i+1:], "+", ".", 1)
		}
	}
	return text
}
