package kept

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

func put(t *testing.T, s Shelf, title string, size int) string {
	t.Helper()
	path := s.NewPath()
	err := s.Put(path, Card{Title: title}, uint64(size), func(w io.Writer) error {
		_, err := w.Write(make([]byte, size))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func titles(s Shelf) (all string) {
	for _, item := range s.List() {
		card, _ := item.Card()
		all += card.Title
	}
	return all
}

func TestOnlyTheLastSeveralStay(t *testing.T) {
	s := Worlds(t.TempDir())
	put(t, s, "a", 1)
	own := filepath.Join(s.folder, "saved by the user.npz")
	if err := os.WriteFile(own, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, title := range "bcdefghijklmn" {
		put(t, s, string(title), 1)
	}
	files, _ := os.ReadDir(s.folder)
	if _, err := os.Stat(own); titles(s) != "nmlkjihgfedc" || len(files) != 2*mostFiles+1 || err != nil {
		t.Errorf("kept %s in %d files; the user's own: %v", titles(s), len(files), err)
	}
}

func TestLargeItemsPushNoSmallOneOut(t *testing.T) {
	s := Worlds(t.TempDir())
	s.budget = 100
	for i, size := range []int{10, 60, 60, 500, 500, 500} {
		put(t, s, fmt.Sprint(i), size)
	}
	if got := titles(s); got != "5420" {
		t.Errorf("kept %s", got)
	}
}

func TestAnItemThatDoesNotFitTheDiskIsRefusedBeforehand(t *testing.T) {
	s := Worlds(t.TempDir())
	err := s.Put(put(t, s, "old", 1), Card{Title: "new"}, 1<<60, func(io.Writer) error { return nil })
	if !strings.Contains(fmt.Sprint(err), "needs 1.0 EiB") || titles(s) != "old" {
		t.Errorf("kept %s, with error %v", titles(s), err)
	}
}

func TestTheLastPutIsNewestEvenAfterTheClockWasSetBack(t *testing.T) {
	s, later := Worlds(t.TempDir()), time.Now().Add(time.Hour)
	if err := os.Chtimes(put(t, s, "a", 1), later, later); err != nil {
		t.Fatal(err)
	}
	put(t, s, "b", 1)
	if got := titles(s); got != "ba" {
		t.Errorf("the order is %s", got)
	}
}

func TestWhatAKillLeftHalfWrittenGoesOnceItIsOld(t *testing.T) {
	s := Worlds(t.TempDir())
	path := put(t, s, "a", 1)
	for _, age := range []time.Duration{0, 2 * time.Hour} {
		f, err := atomicfile.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(f.Close(), os.Chtimes(f.Name(), time.Time{}, time.Now().Add(-age))); err != nil {
			t.Fatal(err)
		}
		put(t, s, "b", 1)
		if _, err := os.Stat(f.Name()); (err == nil) != (age == 0) {
			t.Errorf("at age %v: %v", age, err)
		}
	}
}
