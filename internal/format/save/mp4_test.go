//go:build unix

package save

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// hideEncoders puts an ffmpeg first on the path that does not list those matching the pattern.
func hideEncoders(t *testing.T, pattern string) {
	ffmpeg, err := exec.LookPath("ffmpeg")
	check(t, err)
	folder := t.TempDir()
	script := fmt.Sprintf(`#!/bin/sh
case "$*" in *-encoders*) %[1]s "$@" | grep -Ev '%[2]s'; exit 0;; esac
exec %[1]s "$@"
`, ffmpeg, pattern)
	check(t, os.WriteFile(filepath.Join(folder, "ffmpeg"), []byte(script), 0o700))
	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func TestMP4HasItsColorsInEveryCodec(t *testing.T) {
	want, frame := color.RGBA{0, 255, 128, 255}, image.NewRGBA(image.Rectangle{Max: frameSize})
	draw.Draw(frame, frame.Rect, image.NewUniform(want), image.Point{}, draw.Src)
	for codec, hidden := range map[string]string{"h264": "^$", "vp9": "264", "mpeg4": "264|vp9"} {
		t.Run(codec, func(t *testing.T) {
			hideEncoders(t, hidden)
			path := record(t, "film.mp4", frame, frame)
			tags, err := exec.Command("ffprobe", "-of", "csv=p=0", "-show_entries",
				"stream=codec_name,color_range,color_space,color_transfer,color_primaries", path).Output()
			check(t, err)
			if got := strings.TrimSpace(string(tags)); got != codec+",tv,bt709,bt709,bt709" {
				t.Errorf("the stream is %s", got)
			}
			p, err := exec.Command("ffmpeg", "-i", path, "-vf", "scale=in_color_matrix=bt709",
				"-f", "rawvideo", "-pix_fmt", "rgba", "-").Output()
			check(t, err)
			if got := (color.RGBA{p[0], p[1], p[2], 255}); distance(got, want) > 4 {
				t.Errorf("a decoder of BT.709 shows %v, want %v", got, want)
			}
		})
	}
}

func TestAnFFmpegWithNoCodecIsFoundBeforehand(t *testing.T) {
	hideEncoders(t, "264|vp9|mpeg4")
	if _, err := Check(filepath.Join(t.TempDir(), "film.mp4")); err == nil || !strings.Contains(err.Error(), "none of the encoders") {
		t.Errorf("got %v", err)
	}
}
