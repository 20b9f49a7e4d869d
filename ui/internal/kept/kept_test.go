package kept

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// put makes an item, which is spare unless its title has a capital.
func put(t *testing.T, s Shelf, title string, size int) string {
	t.Helper()
	path := s.NewPath()
	err := s.Put(path, Card{Title: title, Spare: title == strings.ToLower(title)}, uint64(size), func(w io.Writer) error {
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

func TestOnlySpareItemsThatNoWindowHasAreDropped(t *testing.T) {
	s := Worlds(t.TempDir())
	put(t, s, "A", 1)
	put(t, s, "b", 1)
	var window claim.Job
	defer window.Release()
	own := filepath.Join(s.folder, "saved by the user.npz")
	err := errors.Join(
		s.Claim(&window, put(t, s, "c", 1)), os.Remove(cardOf(put(t, s, "d", 1))), os.WriteFile(own, nil, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	for range mostSpares + 3 {
		put(t, s, "e", 1)
	}
	_, err = os.Stat(own)
	if titles(s) != strings.Repeat("e", mostSpares)+"cA" || len(s.List()) != mostSpares+3 || err != nil {
		t.Errorf("kept %s in %d items; the user's own: %v", titles(s), len(s.List()), err)
	}
}

func TestLargeItemsPushNoSmallOneOut(t *testing.T) {
	s := Worlds(t.TempDir())
	s.budget = 100
	for i, size := range []int{10, 60, 60, 500, 500, 500} {
		put(t, s, fmt.Sprint(i), size)
	}
	if got := titles(s); got != "520" {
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

func TestADiskThatFillsUpLeavesTheItemWhole(t *testing.T) {
	s := Worlds(t.TempDir())
	err := s.Put(put(t, s, "old", 5), Card{Title: "new"}, 9, func(w io.Writer) error {
		_, _ = w.Write([]byte("ne"))
		return syscall.ENOSPC
	})
	files, _ := os.ReadDir(s.folder)
	if !errors.Is(err, syscall.ENOSPC) || titles(s) != "old" || s.List()[0].Bytes != 5 || len(files) != 2 {
		t.Errorf("kept %v in %v, with error %v", s.List(), files, err)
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
