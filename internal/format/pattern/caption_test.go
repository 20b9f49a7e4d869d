package pattern_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

func chunk(kind, data string) string {
	body := []byte(kind + data)
	size := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	return string(binary.BigEndian.AppendUint32(append(size, body...), crc32.ChecksumIEEE(body)))
}

func deflated(text string) string {
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	_, _ = z.Write([]byte(text))
	_ = z.Close()
	return packed.String()
}

// pictureWith returns a PNG of two cells, with the chunks after its pixels.
func pictureWith(t *testing.T, chunks string) string {
	var file strings.Builder
	check(t, png.Encode(&file, &image.Gray{Pix: []byte{255, 0, 255}, Stride: 3, Rect: image.Rect(0, 0, 3, 1)}))
	end := chunk("IEND", "")
	return strings.TrimSuffix(file.String(), end) + chunks + end
}

func TestNoCaptionChangesAPicturesCells(t *testing.T) {
	const rule = "lifeplus:rule\x00B36/S23"
	good := chunk("tEXt", rule)
	bare := must(pattern.Parse("bare", pictureWith(t, "")))(t)
	for name, c := range map[string]struct{ chunks, want string }{
		"plain":           {good, rule},
		"packed":          {chunk("zTXt", "lifeplus:rule\x00\x00"+deflated("B36/S23\n")), rule},
		"international":   {chunk("iTXt", "lifeplus:rule\x00\x00\x00en\x00Rule\x00B36/S23"), rule},
		"both":            {chunk("iTXt", "lifeplus:rule\x00\x01\x00\x00\x00"+deflated("B36/S23")), rule},
		"another's":       {chunk("tEXt", "rule\x00B2/S"), ""},
		"nonsense":        {chunk("tEXt", "lifeplus:seed\x00-1") + chunk("tEXt", "lifeplus:size\x000x-3") + good, rule},
		"cut short":       {chunk("zTXt", "lifeplus:rule") + chunk("iTXt", "lifeplus:rule\x00\x01"), ""},
		"empty":           {chunk("tEXt", ""), ""},
		"a wrong sum":     {strings.Replace(chunk("tEXt", "lifeplus:seed\x001"), "\x001", "\x002", 1) + good, rule},
		"too long":        {chunk("tEXt", "lifeplus:plan\x00"+strings.Repeat("a", 70_000)) + good, rule},
		"too long inside": {chunk("zTXt", "lifeplus:plan\x00\x00"+deflated(strings.Repeat("a", 1<<20))) + good, rule},
		"too many":        {strings.Repeat(chunk("tEXt", "a\x00b"), 64) + good, ""},
		"controls": {
			chunk("tEXt", "lifeplus:plan\x00100%s\x1b[2J\r\n##\xff"), "lifeplus:plan\x00100%s[2J ##\ufffd",
		},
	} {
		p, err := pattern.Parse(name, pictureWith(t, c.chunks))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if got := strings.Join(p.Caption.Texts(), "|"); got != c.want {
			t.Errorf("%s: the caption is %.80q, want %q", name, got, c.want)
		}
		if drawing(t, p) != drawing(t, bare) || (p.Rule == "B36/S23") != strings.Contains(c.want, "B36/S23") || p.Seed != nil || len(p.Notes) != len(bare.Notes) {
			t.Errorf("%s: it gives %+v", name, p)
		}
	}
}

func TestACaptionIsReadAsItWasWritten(t *testing.T) {
	shape := life.Shape{Width: 256, Height: 64, Edge: life.Dead}
	across := must(knobs.ParseSetting(knobs.Across, "a=0.5:1"))(t)
	plan := must(knobs.Recipe{Rule: life.MustRule("B3=a/S23")}.With(across).Plan(shape.Bounds().Max))(t)
	texts := pattern.CaptionOf(shape, engine.State{Plan: plan, Seed: 1<<64 - 1}).Texts()
	chunks := ""
	for _, text := range texts {
		chunks += chunk("tEXt", text)
	}
	got := must(pattern.Parse("shot", pictureWith(t, chunks)))(t).Caption
	if len(texts) != 6 || !slices.Equal(got.Texts(), texts) || got.Plan != "--rule 'B3=a/S23' --across 'a=0.5:1'" {
		t.Errorf("wrote %q, and read %q", texts, got.Texts())
	}
}
