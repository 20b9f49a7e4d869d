package pattern

import (
	"compress/zlib"
	"io"
	"strings"
)

// Larger texts are passed over, and so are all after so many.
const (
	maxCaptionText  = 64 << 10
	maxCaptionTexts = 64
)

// take reads any of the three kinds of text, since editors turn one into another.
func (c *Caption) take(kind, data string) {
	keyword, value, _ := strings.Cut(data, "\x00")
	key, ours := strings.CutPrefix(keyword, captionPrefix)
	if !ours {
		return
	}
	packed := false
	switch kind {
	case "zTXt": // a method comes first
		packed, value = true, value[min(1, len(value)):]
	case "iTXt": // a flag, a method, a language and a translated keyword come first
		fields := strings.SplitN(value[min(2, len(value)):], "\x00", 3)
		packed, value = strings.HasPrefix(value, "\x01"), fields[len(fields)-1]
	}
	if packed {
		z, err := zlib.NewReader(strings.NewReader(value))
		if err != nil {
			return
		}
		unpacked, err := io.ReadAll(io.LimitReader(z, maxCaptionText+1))
		if err != nil || len(unpacked) > maxCaptionText {
			return
		}
		value = string(unpacked)
	}
	c.set(key, value)
}
