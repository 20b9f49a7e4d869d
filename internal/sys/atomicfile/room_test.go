package atomicfile

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestRoom(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Mkdir("other", 0o700), os.Mkdir("silent", 0o700)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("old", make([]byte, 60), 0o600); err != nil {
		t.Fatal(err)
	}
	hundredEach := func(folder string) (disk, bool) { return disk{folder, 100}, folder != "silent" }
	for _, c := range []struct {
		files []Planned
		want  string
	}{
		{[]Planned{{"a", 100}, {"other/a", 100}, {"silent/a", 1000}}, "<nil>"},
		{[]Planned{{"a", 2048}}, "cannot write a: it needs 2.0 KiB, and the disk will have 100 B free"},
		{[]Planned{{"a", 60}, {"b", 60}}, "cannot write b: it needs 60 B, and the disk will have 40 B free"},
		{[]Planned{{"old", 101}}, "cannot write old"},
		{[]Planned{{"old", 60}, {"b", 100}}, "<nil>"},
		{[]Planned{{"a", 50}, {"a", 50}, {"a", 50}}, "<nil>"},
		{[]Planned{{"a", 51}, {"a", 51}}, "cannot write a"},
	} {
		if got := fmt.Sprint(checkRoom(c.files, hundredEach)); !strings.HasPrefix(got, c.want) {
			t.Errorf("%v: %s, want %s", c.files, got, c.want)
		}
	}
	if CheckRoom([]Planned{{"a", 1}}) != nil || CheckRoom([]Planned{{"a", 1 << 62}}) == nil {
		t.Error("the real disk should hold a byte, and not 4 EiB")
	}
}
