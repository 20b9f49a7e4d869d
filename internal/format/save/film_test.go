package save

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var frameSize = image.Pt(99, 61)

// stripes returns a frame of that many colors besides black.
func stripes(colors int) *image.RGBA {
	frame := image.NewRGBA(image.Rectangle{Max: frameSize})
	for i := range frameSize.X * frameSize.Y {
		n := i % (colors + 1)
		frame.SetRGBA(i%frameSize.X, i/frameSize.X, color.RGBA{uint8(n), uint8(n >> 8 * 50), uint8(n * 7), 255})
	}
	return frame
}

func record(t *testing.T, name string, frames ...*image.RGBA) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	film, err := NewFilm(path, frameSize, 30)
	check(t, err)
	for _, frame := range frames {
		check(t, film.Add(frame))
	}
	check(t, film.Finish())
	film.Discard()
	return path
}

func distance(a, b color.Color) (worst int) {
	p, q := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	for _, d := range []int{int(p.R) - int(q.R), int(p.G) - int(q.G), int(p.B) - int(q.B)} {
		worst = max(worst, d, -d)
	}
	return worst
}

func TestGIFKeepsUpTo256ColorsExactly(t *testing.T) {
	colors := []int{0, 1, 4, 255, 256, 1000}
	var frames []*image.RGBA
	for _, n := range colors {
		frames = append(frames, stripes(n))
	}
	data, err := os.ReadFile(record(t, "film.GIF", frames...))
	check(t, err)
	film, err := gif.DecodeAll(bytes.NewReader(data))
	check(t, err)
	if want := []int{3, 3, 4, 3, 3, 4}; !slices.Equal(film.Delay, want) || film.LoopCount != 0 {
		t.Fatalf("got delays %v and loop count %d", film.Delay, film.LoopCount)
	}
	for i, frame := range frames {
		var worst int
		for y := range frameSize.Y {
			for x := range frameSize.X {
				worst = max(worst, distance(frame.At(x, y), film.Image[i].At(x, y)))
			}
		}
		if colors[i] < 256 && worst > 0 || worst > 44 {
			t.Errorf("with %d colors a channel is off by %d", colors[i], worst)
		}
	}
}

func TestGIFIsWrittenAsItGoes(t *testing.T) {
	film, err := NewFilm(filepath.Join(t.TempDir(), "film.gif"), frameSize, 25)
	check(t, err)
	check(t, film.Add(stripes(9)))
	if info, err := film.file.Stat(); err != nil || info.Size() < 100 {
		t.Errorf("the first frame is not on the disk: %v", err)
	}
	film.Discard()
	if files, _ := os.ReadDir(filepath.Dir(film.file.Name())); len(files) > 0 {
		t.Errorf("discarding left %v", files)
	}
}

func TestMP4PlaysBack(t *testing.T) {
	colors := []color.RGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}}
	var frames []*image.RGBA
	for _, c := range colors {
		frame := image.NewRGBA(image.Rectangle{Max: frameSize})
		draw.Draw(frame, frame.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		frames = append(frames, frame)
	}
	pixels, err := exec.Command("ffmpeg", "-i", record(t, "-a film: 100%d.mp4", frames...), "-f", "rawvideo", "-pix_fmt", "rgba", "-").Output()
	check(t, err)
	const evenFrame = 4 * 100 * 62
	if len(pixels) != len(colors)*evenFrame {
		t.Fatalf("got %d bytes of frames", len(pixels))
	}
	for i, want := range colors {
		p := pixels[i*evenFrame:]
		if got := (color.RGBA{p[0], p[1], p[2], 255}); distance(got, want) > 8 {
			t.Errorf("frame %d is %v, want %v", i, got, want)
		}
	}
}

func TestFrameShowsItsRegionMagnified(t *testing.T) {
	e, err := reference.New(life.Shape{Width: 9, Height: 9}, engine.Plain(life.Rule{}, 0))
	check(t, err)
	check(t, e.Write(life.Patch{Cells: &life.Grid{Width: 1, Height: 1, Stride: 1, Bits: []byte{1}}}, image.Pt(4, 2)))
	frame := Fit(image.Rect(3, 2, 8, 4), 100, picture.Rainbow())
	frame.Zoom = 3
	got, err := frame.Of(e)
	check(t, err)
	want := image.NewRGBA(image.Rect(0, 0, 15, 6))
	draw.Draw(want, want.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(want, image.Rect(3, 0, 6, 3), image.NewUniform(picture.Rainbow().X[0]), image.Point{}, draw.Src)
	if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the picture is not the region at 3 pixels a cell")
	}
}
