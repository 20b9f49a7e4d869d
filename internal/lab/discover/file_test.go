package discover

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

func sample(t *testing.T) string {
	data, err := os.ReadFile("testdata/version1.csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1OpensWhole(t *testing.T) {
	s := reread(t, sample(t))
	if again := reread(t, written(s)); !slices.Equal(again.Finds, s.Finds) || again.state() != s.state() {
		t.Errorf("it is written as %s", written(s))
	}
	want := World{life.MustRule("B47/S12456,3=0.8"), 1, PatchSide}
	if f := s.Finds[3]; f.World != want || f.Name != "Bead" || s.Finds[0].Patchiness != 1747 || s.Tries != 1000 {
		t.Errorf("read %+v", s)
	}
}

func TestAResavedFileReadsLikeTheOriginal(t *testing.T) {
	text := sample(t)
	header, rows, _ := strings.Cut(text, "\n")
	var european strings.Builder
	for i, part := range strings.Split(text, `"`) {
		if i%2 == 0 {
			part = strings.NewReplacer(",", ";", ".", ",").Replace(part)
		}
		european.WriteString(part)
	}
	for name, resaved := range map[string]string{
		"capitals":   strings.ToUpper(header) + "\n" + rows,
		"Windows":    "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"Macintosh":  strings.ReplaceAll(text, "\n", "\r"),
		"semicolons": european.String(),
		"title":      "My finds\n\n" + text + ",,,\n",
	} {
		if diff := cmp.Diff(written(reread(t, text)), written(reread(t, resaved))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestTheUsersColumnsOutliveAMerge(t *testing.T) {
	plain := sample(t)
	t.Chdir(t.TempDir())
	header, rows, _ := strings.Cut(strings.TrimSpace(plain), "\n")
	// One in front, one with a name of ours, and one with no name.
	mine := "Stars," + header + ",size\n-5," + strings.ReplaceAll(rows, "\n", ",\"a, b\",far\n3,") + "\n"
	for path, text := range map[string]string{"mine.csv": mine, "plain.csv": plain, "titled.csv": "Mine\n" + mine} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range [][2]string{{"mine.csv", "new.csv"}, {"plain.csv", "mine.csv"}, {"plain.csv", "titled.csv"}} {
		var job claim.Job
		s, err := MergeFor(&job, c[1], c[:1])
		if err == nil {
			err = s.Save(c[1], func(string) {})
		}
		job.Release()
		got, _ := os.ReadFile(c[1])
		for _, want := range []string{",try,lasts,Stars,size,,lifeplus-finds", `,-5,"a, b",far,` + "\n", ",3,,,\n"} {
			if err != nil || !strings.Contains(string(got), want) {
				t.Errorf("%s lacks %q: %v\n%s", c, want, err, got)
			}
		}
	}
	if kept, _ := os.ReadFile("titled.before-1.csv"); string(kept) != "Mine\n"+mine || claim.Holds("mine.before-1.csv") {
		t.Error("just the file with a title should be set aside")
	}
}

func TestLabelsStayText(t *testing.T) {
	s := reread(t, sample(t))
	s.Finds[0].Name, s.Finds[0].About = "=1+1", "two\nlines \x1b[2J"
	text := written(s)
	f := reread(t, text).Finds[0]
	if strings.Contains(text, ",=1+1") || f.Name != "=1+1" || f.About != "two lines [2J" {
		t.Errorf("%q and %q came from %s", f.Name, f.About, text)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	text := sample(t)
	_, rows, _ := strings.Cut(text, "\n")
	for want, bad := range map[string]string{
		"needs a later Life+":        strings.Replace(text, "finds 1", "finds 3", 1),
		"has been changed":           strings.Replace(text, "strands=1", "strands=2", 1),
		`line 5: the kind "heap"`:    strings.Replace(text, "colony,Bead", "heap,Bead", 1),
		"the column seed is missing": strings.Replace(text, ",seed,", ",sown,", 1),
		`the score "NaN"`:            strings.Replace(text, "0.1225", "NaN", 1),
		"line 2:":                    strings.Replace(text, "B45,6", "B49,6", 1),
		"limit of 1000 finds":        text + strings.Repeat(rows, 250),
		"over 4 MiB":                 text + strings.Repeat("\n", 4<<20),
	} {
		if _, err := Read(strings.NewReader(bad)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := Read(strings.NewReader("rule,kind\nB3/S23,patches\n")); !errors.Is(err, ErrOtherKind) {
		t.Errorf("another table gives %v", err)
	}
}
