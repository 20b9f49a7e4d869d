package pattern_test

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// solidMacrocell is a full square of side 2^level in a few lines.
func solidMacrocell(level int) string {
	text := "[M2]\n" + strings.Repeat("********$", 8) + "\n"
	for l := 4; l <= level; l++ {
		text += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", l, l-3)
	}
	return text
}

func npy(header, data string) string {
	return "\x93NUMPY\x01\x00" + string(binary.LittleEndian.AppendUint16(nil, uint16(len(header)))) + header + data
}

func pngHeader(side uint32) string {
	chunk := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), side), side)
	chunk = append(chunk, 8, 6, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)))
}

func zipped(t *testing.T, name, content string) string {
	var file strings.Builder
	z := zip.NewWriter(&file)
	must(must(z.Create(name))(t).Write([]byte(content)))(t)
	check(t, z.Close())
	return file.String()
}

func TestVastClaimsAreRefusedInLittleMemory(t *testing.T) {
	bomb := func(line string) string { return strings.Repeat(gzipped(strings.Repeat(line, 1<<22/len(line))), 250) }
	for _, c := range []struct{ name, file, want string }{
		{"header", "x = 900000, y = 900000\no!", "limit of 2^36 cells"},
		{"grid", "x = 1, y = 1, rule = B3/S23:T900000\no!", "limit of 2^36 cells"},
		{"run", "999999999999o!", "each side must be"},
		{"coordinates", "0 0\n99999999 99999999", "limit of 2^36 cells"},
		{"macrocell", solidMacrocell(25), "limit of 2^33 cells"},
		{"population", solidMacrocell(40), "limit of 2^64"},
		{"array", npy("{'descr': '|u1', 'fortran_order': False, 'shape': (99999999, 99999999), }", "1"), "cut short"},
		{"picture", pngHeader(1 << 20), "limit of 2^28 pixels"},
		{"picture within the limit", pngHeader(1 << 14), "compression bomb"},
		{"gzip of blank lines", bomb("\n"), "compression bomb"},
		{"gzip of cells", bomb("0 0\n"), "compression bomb"},
		{"zip", zipped(t, "a.npy", strings.Repeat("\x00", 64<<20)), "compression bomb"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		p, err := pattern.Parse("file", c.file)
		if err == nil {
			_, err = start.New(start.Options{}, p)
		}
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error with %q", c.name, err, c.want)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 8<<20 {
			t.Errorf("%s: took %d MiB", c.name, used>>20)
		}
	}
}

func TestMacrocellIsMeasuredWithoutExpanding(t *testing.T) {
	p := must(pattern.Parse("file", solidMacrocell(31)))(t)
	if e := must(p.Measure(t.Context(), nil))(t); e.Population != 1<<62 || e.Live.Dx() != 1<<31 {
		t.Errorf("got %+v", e)
	}
	if _, err := p.Patch(t.Context()); err == nil {
		t.Error("it was expanded")
	}
}

// A large file is not held in memory, but read again for its cells.
func TestLargeFileThatChangesIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.rle")
	check(t, os.WriteFile(path, []byte("bo$2bo$3o!"+strings.Repeat(" ", 17<<20)), 0o600))
	p := must(pattern.Open(t.Context(), path, nil))(t)
	if got := drawing(t, p); got != glider {
		t.Errorf("got %s", got)
	}
	check(t, os.WriteFile(path, []byte("o!"), 0o600))
	if _, err := p.Patch(t.Context()); err == nil || !strings.Contains(err.Error(), "changed") {
		t.Errorf("got %v", err)
	}
}
