package pattern

import (
	"bytes"
	"image"
	"image/jpeg"
	"strings"
	"testing"
)

// photo is 32 × 16, white in its top left quarter and otherwise of that shade.
func photo(t testing.TB, shade uint8) []byte {
	picture := image.NewGray(image.Rect(0, 0, 32, 16))
	for i := range picture.Pix {
		if picture.Pix[i] = shade; i%32 < 16 && i/32 < 8 {
			picture.Pix[i] = 255
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// turnedPhoto has the tag in which a camera says how it was held.
func turnedPhoto(t testing.TB, orientation byte) string {
	return "\xff\xd8\xff\xe1\x00\x1eExif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00" + string(photo(t, 0)[2:])
}

func TestAJPEGStandsAsTheCameraWasHeld(t *testing.T) {
	for orientation, want := range map[byte]image.Rectangle{
		1: image.Rect(0, 0, 16, 8), 2: image.Rect(16, 0, 32, 8), 3: image.Rect(16, 8, 32, 16), 4: image.Rect(0, 8, 16, 16),
		5: image.Rect(0, 0, 8, 16), 6: image.Rect(8, 0, 16, 16), 7: image.Rect(8, 16, 16, 32), 8: image.Rect(0, 16, 8, 32),
		9: image.Rect(0, 0, 16, 8),
	} {
		p, err := Parse("photo", turnedPhoto(t, orientation))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := p.Measure(t.Context(), nil); err != nil || got.Live != want || got.Population != 128 {
			t.Errorf("orientation %d gives %+v, %v; want %v", orientation, got, err, want)
		}
	}
}

func TestDitheredCellsAreAsDenseAsThePictureIsBright(t *testing.T) {
	p, err := Parse("photo", string(photo(t, 64)))
	if err == nil {
		err = p.Dither()
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := p.Measure(t.Context(), nil); got.Population < 128+86 || got.Population > 128+100 {
		t.Errorf("%d cells are alive, and not about 128 + 384/4", got.Population)
	}
	if rle, _ := Parse("cells", "3o!"); rle.Dither() == nil {
		t.Error("an RLE was dithered")
	}
}

func TestADamagedJPEGIsRefused(t *testing.T) {
	whole := string(photo(t, 64))
	vast := strings.Replace(whole, "\x08\x00\x10\x00\x20", "\x08\x20\x00\x20\x00", 1)
	for _, file := range []string{whole[:3], whole[:len(whole)/2], whole[:len(whole)-12], vast} {
		if _, err := Parse("photo", file); err == nil {
			t.Errorf("a file of %d bytes was read", len(file))
		}
	}
}

func FuzzJPEG(f *testing.F) {
	f.Add(turnedPhoto(f, 6)[2:])
	f.Fuzz(func(t *testing.T, rest string) {
		p, err := Parse("photo", "\xff\xd8"+rest)
		if err != nil {
			return
		}
		if got, err := p.Measure(t.Context(), nil); err != nil || !got.Live.In(image.Rectangle{Max: p.Box}) {
			t.Errorf("a picture of %v has %+v, %v", p.Box, got, err)
		}
	})
}
