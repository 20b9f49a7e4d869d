package save

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os/exec"
	"strconv"
	"strings"
)

func findFFmpeg() (string, error) {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return "", errors.New("MP4 needs the program ffmpeg, which is not installed: install it (sudo apt install ffmpeg, or brew install ffmpeg), or record a .gif")
	}
	return path, nil
}

// mp4Encoder pipes raw frames to ffmpeg.
type mp4Encoder struct {
	cmd      *exec.Cmd
	pipe     io.WriteCloser
	w        *bufio.Writer
	messages strings.Builder
}

func newMP4(path string, size image.Point, fps int) (*mp4Encoder, error) {
	ffmpeg, err := findFFmpeg()
	if err != nil {
		return nil, err
	}
	m := &mp4Encoder{cmd: exec.Command(ffmpeg, "-loglevel", "error", "-xerror", "-y",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y), "-framerate", strconv.Itoa(fps), "-i", "-",
		// Players want 4:2:0 color, which needs even sides.
		"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p",
		"-movflags", "+faststart", "-f", "mp4", "file:"+path)}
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
