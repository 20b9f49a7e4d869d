package text

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryEncodingReadsAlikeHoweverLateItShows(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, Western,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, before := range []int{0, 1023, 4094, 4095, 4096, 70_000} {
			want := strings.Repeat("o", before) + "“café” – 5 €, été"
			data, err := e.NewEncoder().String(want)
			if err != nil {
				t.Fatal(err)
			}
			if raw, err := io.ReadAll(NewRawReader(strings.NewReader(data))); err != nil || Decode(raw, Western) != want {
				t.Errorf("%s after %d bytes: the raw text decodes otherwise, %v", e, before, err)
			}
			for _, r := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data))} {
				if got, err := io.ReadAll(NewReader(r, Western)); err != nil || string(got) != want {
					t.Errorf("%s after %d bytes: got %q, %v", e, before, got[min(before, len(got)):], err)
				}
			}
		}
	}
}

func TestCtrlZEndsAText(t *testing.T) {
	if got, err := ReadAll(strings.NewReader("text\r\n\x1a\x00padding"), Western, 1); err != nil || string(got) != "text\r\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadAllStopsAtItsLimit(t *testing.T) {
	if _, err := ReadAll(endless{}, Western, 1); err == nil || !strings.Contains(err.Error(), "over 1 MiB") {
		t.Errorf("got %v", err)
	}
}
