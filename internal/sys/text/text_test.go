package text

import (
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestMarkedEncodingsReadAlike(t *testing.T) {
	want := strings.Repeat("“café” – 5 €, été\x1a", 1000)
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, _ := e.NewEncoder().String(want)
		got, err := ReadAll(iotest.OneByteReader(strings.NewReader(data)), 1)
		if err != nil || string(got) != want {
			t.Errorf("%s: got %.40q, %v", e, got, err)
		}
	}
}

func TestOtherBytesAreLeftAlone(t *testing.T) {
	got, err := ReadAll(strings.NewReader("caf\xe9 café"), 1)
	if err != nil || string(got) != "caf\xe9 café" {
		t.Errorf("got %q, %v", got, err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadAllStopsAtItsLimit(t *testing.T) {
	if _, err := ReadAll(endless{}, 1); err == nil || !strings.Contains(err.Error(), "over 1 MiB") {
		t.Errorf("got %v", err)
	}
}
