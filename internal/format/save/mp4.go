package save

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// codecs are ffmpeg's encoders that players take and that need no special
// hardware, best first. Browsers play all but the last, which every build has.
var codecs = [][]string{
	{"libx264"},
	{"libopenh264", "-qmax", "26"},
	{"libvpx-vp9", "-crf", "30", "-b:v", "0", "-deadline", "realtime", "-cpu-used", "8"},
	{"mpeg4", "-q:v", "3"},
}

// chooseCodec returns the best of codecs that the installed ffmpeg has.
func chooseCodec() ([]string, error) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return nil, errors.New("MP4 needs the program ffmpeg, which is not installed: " +
			"install it (sudo apt install ffmpeg, or brew install ffmpeg), or record a .gif")
	}
	list, err := exec.Command("ffmpeg", "-hide_banner", "-encoders").Output()
	if err != nil {
		return nil, fmt.Errorf("ffmpeg cannot list its encoders (%w): install it anew, or record a .gif", err)
	}
	var names []string
	for _, codec := range codecs {
		if regexp.MustCompile(`(?m)^\s*V\S+\s+` + codec[0] + `\s`).Match(list) {
			return codec, nil
		}
		names = append(names, codec[0])
	}
	return nil, fmt.Errorf("this ffmpeg has none of the encoders %s: install a fuller one, or record a .gif",
		strings.Join(names, ", "))
}

func ffmpegArguments(path string, size image.Point, fps int, codec []string) []string {
	return slices.Concat([]string{
		"-loglevel", "error", "-xerror", "-y",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y),
		"-framerate", strconv.Itoa(fps), "-i", "-",
		// Players want 4:2:0 color, which needs even sides.
		"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p," +
			// Without tags a player guesses the matrix, and hue is our scale of age.
			"setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv",
		"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv",
		"-c:v",
	}, codec, []string{"-movflags", "+faststart+write_colr", "-f", "mp4", "file:" + path})
}

// mp4Encoder pipes raw frames to ffmpeg.
type mp4Encoder struct {
	cmd      *exec.Cmd
	pipe     io.WriteCloser
	w        *bufio.Writer
	messages strings.Builder
}

func newMP4(path string, size image.Point, fps int) (*mp4Encoder, error) {
	codec, err := chooseCodec()
	if err != nil {
		return nil, err
	}
	m := &mp4Encoder{cmd: exec.Command("ffmpeg", ffmpegArguments(path, size, fps, codec)...)}
	m.cmd.Stderr = &m.messages
	shieldFromCtrlC(m.cmd)
	if m.pipe, err = m.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	m.w = bufio.NewWriterSize(m.pipe, 64<<10)
	return m, m.cmd.Start()
}

func (m *mp4Encoder) add(frame *image.RGBA) error {
	for y := range frame.Rect.Dy() {
		if _, err := m.w.Write(pixelRow(frame, y)); err != nil {
			return m.finish()
		}
	}
	return nil
}

func (m *mp4Encoder) finish() error {
	written := cmp.Or(m.w.Flush(), m.pipe.Close())
	err := cmp.Or(m.cmd.Wait(), written)
	// Some versions report a full disk and still exit with 0.
	if message := strings.TrimSpace(m.messages.String()); message != "" {
		err = errors.New(message)
	}
	if err != nil {
		return fmt.Errorf("ffmpeg failed: %.500w", err)
	}
	return nil
}

func (m *mp4Encoder) abort() {
	if m.cmd.ProcessState == nil {
		_ = m.cmd.Process.Kill() // its output is thrown away, so its fate does not matter
		_ = m.cmd.Wait()
	}
}
