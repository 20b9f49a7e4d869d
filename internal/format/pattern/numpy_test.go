package pattern_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// The sample was written by the first release, and must never be written again.
const version1 = "testdata/version1.npz"

var version1World = kept{
	image.Pt(21, 10), life.Mirror, "{B3=0.5/S23,4=0.75/W0.7,1,0.7,1,1,0.7,1,0.7 18446744073709551615 5000000006}",
	life.Digests{
		Cells:  "f46ca92f4641d4a1c384e056f738a6a970ff139fea80456e595fbe4175ec522d",
		Colors: "81240d47702950b52cfa59b8c5aa0835fb30215bda69b5a2363a724918f548d9",
		Ages:   "19d87896a07f82d9b2368a583703b89911de8884ba32c7520f83351773f16361",
	},
}

func openWorld(t *testing.T, path string) engine.Engine {
	t.Helper()
	return load(t, start.Options{}, must(pattern.Open(t.Context(), path, nil))(t))
}

func TestVersion1StillOpens(t *testing.T) {
	if diff := cmp.Diff(version1World, keptOf(t, pattern.FormatNPZ, openWorld(t, version1))); diff != "" {
		t.Error(diff)
	}
}

// python runs a script with Debian's interpreter, which sees python3-numpy.
func python(t *testing.T, dir, script string) string {
	t.Helper()
	return command(t, dir, "/usr/bin/python3", "-c", "import hashlib, numpy as np\n"+script)
}

func TestNumPyOpensWhatWeWriteAndWeOpenWhatItSavesAgain(t *testing.T) {
	dir, e := t.TempDir(), openWorld(t, version1)
	for _, format := range []pattern.Format{pattern.FormatNPZ, pattern.FormatNPY} {
		check(t, os.WriteFile(filepath.Join(dir, "w"+string(format)), []byte(encode(t, format, e, pattern.About{Name: "é"})), 0o600))
	}
	got := python(t, dir, `
w = np.load("w.npz")
unpack = lambda name: np.unpackbits(w[name], axis=1, count=int(w["width"]), bitorder="little")
assert (np.load("w.npy") == unpack("cells") + unpack("colors")).all() and w["name"] == "é" and w["author"] == ""
print(w["version"], w["width"], w["height"], w["edge"], "{%s %s %s}" % (w["rule"], w["seed"], w["generation"]),
      *(hashlib.sha256(w[name].tobytes()).hexdigest() for name in ("cells", "colors", "ages")))
np.savez_compressed("again.npz", **w)
np.savez("newer.npz", **{**w, "version": 4})
np.savez("no-ages.npz", **{name: w[name] for name in w if name != "ages"})
np.savez("narrow.npz", **{**w, "width": 8})`)
	d := version1World.Digests
	if want := fmt.Sprintln("2 21 10 mirror", version1World.State, d.Cells, d.Colors, d.Ages); got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	if diff := cmp.Diff(version1World, keptOf(t, pattern.FormatNPZ, openWorld(t, filepath.Join(dir, "again.npz")))); diff != "" {
		t.Error(diff)
	}
	for name, want := range map[string]string{"newer.npz": "newer Life+", "no-ages.npz": `damaged: it lacks the array "ages"`, "narrow.npz": "damaged"} {
		if _, err := pattern.Open(t.Context(), filepath.Join(dir, name), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, want)
		}
	}
}

func TestArraysFromNumPy(t *testing.T) {
	dir := t.TempDir()
	python(t, dir, `
a = np.array([[0, 1, 0, 0], [0, 0, 1, 0], [1, 1, 1, 0]])
for i, b in enumerate([a > 0, a.astype("u1") * 255, -a, (a * 256).astype(">i2"), a * -0.5, (a * -1.0).astype(">f4"), a.astype("f2"), np.asfortranarray(a)]):
    np.save(f"good{i}", b)
np.savez_compressed("good", a)
np.lib.format.write_array(open("good-v2.npy", "wb"), a, version=(2, 0))
for i, b in enumerate([a[0], a[None], a.astype(str), a.astype(object), a * 1j, a[:0]]):
    np.save(f"bad{i}", b)`)
	files := must(os.ReadDir(dir))(t)
	if len(files) != 16 {
		t.Fatalf("NumPy wrote %d files", len(files))
	}
	for _, file := range files {
		p, err := pattern.Open(t.Context(), filepath.Join(dir, file.Name()), nil)
		if bad := strings.HasPrefix(file.Name(), "bad"); bad != (err != nil) {
			t.Errorf("%s: got error %v", file.Name(), err)
		} else if !bad && (drawing(t, p) != glider || p.Box != image.Pt(4, 3) || !p.Whole) {
			t.Errorf("%s: got %s in %v", file.Name(), drawing(t, p), p.Box)
		}
	}
}

// Damage may fall on a byte that means nothing, but must never change the world.
func TestDamageIsNeverMisread(t *testing.T) {
	file := must(os.ReadFile(version1))(t)
	for i := range file {
		if refusal(string(file[:i])) == nil {
			t.Fatalf("the first %d bytes were taken", i)
		}
		damaged := bytes.Clone(file)
		damaged[i] ^= 1 << (i % 8)
		if refusal(string(damaged)) != nil {
			continue
		}
		e := load(t, start.Options{}, must(pattern.Parse("file", string(damaged)))(t))
		if diff := cmp.Diff(version1World, keptOf(t, pattern.FormatNPZ, e)); diff != "" {
			t.Fatalf("byte %d: %s", i, diff)
		}
	}
}

func samplePNG(t failer) string {
	picture := image.NewNRGBA(image.Rect(0, 0, 6, 1))
	for x, c := range []color.NRGBA{{255, 255, 255, 255}, {127, 127, 127, 255}, {0, 0, 255, 255}, {255, 255, 255, 0}, {128, 128, 128, 255}} {
		picture.Set(x, 0, c)
	}
	var file strings.Builder
	check(t, png.Encode(&file, picture))
	return file.String()
}

func TestBrightPixelsAreAlive(t *testing.T) {
	if p := must(pattern.Parse("file", samplePNG(t)))(t); drawing(t, p) != "x.x.x" || p.Box != image.Pt(6, 1) {
		t.Errorf("got %s in %v", drawing(t, p), p.Box)
	}
}

func TestSpinsAreCells(t *testing.T) {
	for kind, items := range map[string]string{"|i1": "\xff\x01\xff", ">i2": "\xff\xff\x00\x01\xff\xff", "<f2": "\x00\xbc\x00\x3c\x00\xbc"} {
		header := "{'descr': '" + kind + "', 'fortran_order': False, 'shape': (1, 3), }\n"
		p, err := pattern.Parse("spins.npy", "\x93NUMPY\x01\x00"+string([]byte{byte(len(header)), 0})+header+items)
		if err != nil {
			t.Fatal(err)
		}
		err = p.Draw(t.Context(), func(band life.Patch, _ image.Point) error {
			if band.Cells.Bits[0] != 0b010 {
				t.Errorf("the spins of %s are %03b", kind, band.Cells.Bits[0])
			}
			return nil
		}, nil)
		if err != nil {
			t.Fatal(err)
		}
	}
}
