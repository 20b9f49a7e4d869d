package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// fresh returns the settings of a new user.
func fresh(t *testing.T) *Settings {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	s, err := Load()
	if err == nil {
		err = s.Save()
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSettingsComeBack(t *testing.T) {
	s := fresh(t)
	s.Grid, s.Presets = false, []Preset{{Name: `"мой" 100%`, Rule: "B3/S2"}}
	for i := range 30 {
		s.AddRecent(fmt.Sprint(i % 12))
	}
	s.AddRecent("3")
	if err := s.Save(); err != nil {
		t.Fatal(err)
	}
	again, err := Load()
	if diff := cmp.Diff(s, again, cmp.AllowUnexported(Settings{})); err != nil || diff != "" {
		t.Errorf("error %v, difference:\n%s", err, diff)
	}
	if got := fmt.Sprint(again.Recent); got != "[3 5 4 2 1 0 11 10 9 8]" {
		t.Errorf("the recent files are %s", got)
	}
}

func TestTheFirstReleasesSettingsOpenWhole(t *testing.T) {
	old := fresh(t)
	sample, err := os.ReadFile("testdata/first-release.json")
	if err := errors.Join(err, os.WriteFile(old.file(), sample, 0o600)); err != nil {
		t.Fatal(err)
	}
	want := &Settings{
		View: "Plain", TwoColorView: "Age", Scale: 1.5, Brush: 2, EraseBrush: 3, SprayBrush: 4, SprayPercent: 5, HistoryMiB: 128,
		Paused: true, HintSeen: true, Recent: []string{"gun.rle"}, Presets: []Preset{{Name: "mine", Rule: "B3=0.9/S23"}}, folder: old.folder,
	}
	got, err := Load()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(Settings{}), cmpopts.IgnoreFields(Settings{}, "saved")); err != nil || diff != "" {
		t.Errorf("error %v, difference:\n%s", err, diff)
	}
}

func TestTheSecondReleasesPresetsKeepTheirKnobsAndAreStoredOnce(t *testing.T) {
	file := fresh(t).file()
	sample, err := os.ReadFile("testdata/second-release.json")
	if err := errors.Join(err, os.WriteFile(file, sample, 0o600)); err != nil {
		t.Fatal(err)
	}
	s := load(t)
	s.Brush++
	if err := s.Save(); err != nil {
		t.Fatal(err)
	}
	want := []Preset{{"plain", "B2-a/S12"}, {"coast", "B3=b/S23,4=s --across b=0:1 --set s=0.9"}}
	saved, _ := os.ReadFile(file)
	if got := load(t); !cmp.Equal(got.Presets, want) || got.Jump != 250 || strings.Contains(string(saved), "knobs") {
		t.Errorf("read %+v from %s", got, saved)
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, text := range []string{"", `{"grid": fal`, `{"grid": false, "brush": "big"}`, "\x00\x00"} {
		file := fresh(t).file()
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		s, err := Load()
		if kept, keptErr := os.ReadFile(strings.TrimSuffix(file, "json") + "damaged.json"); err == nil || !s.Grid || keptErr != nil || string(kept) != text {
			t.Errorf("%q gave %+v and error %v; kept %q, %v", text, s, err, kept, keptErr)
		}
	}
}

func TestWildValuesAreBroughtIntoRange(t *testing.T) {
	if err := os.WriteFile(fresh(t).file(), []byte("\uFEFF"+`{"brush": -4, "scale": 900, "history_mib": 0, "newer": 1}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if s, err := Load(); err != nil || s.Brush != 1 || s.Scale != 4 || s.HistoryMiB != 1 {
		t.Errorf("got %+v, error %v", s, err)
	}
}

func load(t *testing.T) *Settings {
	s, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	first := fresh(t)
	first.Presets, first.Recent = []Preset{{Name: "old", Rule: "B1/S"}, {Name: "stays", Rule: "B2/S"}}, []string{"y", "x"}
	if err := first.Save(); err != nil {
		t.Fatal(err)
	}
	second := load(t)
	first.Grid, first.Presets = false, []Preset{{Name: "stays", Rule: "B2/S"}, {Name: "mine", Rule: "B3/S"}}
	first.AddRecent("a")
	second.Brush, second.Presets = 9, append(second.Presets, Preset{Name: "mine", Rule: "B4/S"})
	second.AddRecent("x")
	second.AddRecent("b")
	for _, s := range []*Settings{first, second, first} {
		if err := s.Save(); err != nil || s.Changed() {
			t.Fatalf("error %v, still changed: %v", err, s.Changed())
		}
	}
	s := load(t)
	const want = "false 9 [{stays B2/S} {mine B3/S} {mine (2) B4/S}] [b x a y]"
	if got := fmt.Sprint(s.Grid, s.Brush, s.Presets, s.Recent); got != want || !second.Grid {
		t.Errorf("got %s; the second window has a grid: %v", got, second.Grid)
	}
}

func TestWindowsThatSaveAtOnceLoseNoPreset(t *testing.T) {
	windows := []*Settings{fresh(t), load(t), load(t), load(t)}
	var saving sync.WaitGroup
	for i, s := range windows {
		s.Presets = []Preset{{Name: fmt.Sprint(i), Rule: "B3/S"}}
		saving.Go(func() {
			if err := s.Save(); err != nil {
				t.Error(err)
			}
		})
	}
	saving.Wait()
	if presets := load(t).Presets; len(presets) != len(windows) {
		t.Errorf("kept %v", presets)
	}
}

func TestAFolderThatCannotBeWrittenIsReportedAtOnce(t *testing.T) {
	folder := fresh(t).folder
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	// Permissions would not stop root.
	if err := os.Symlink(filepath.Join(folder+"-absent", "disk"), folder); err != nil {
		t.Fatal(err)
	}
	if s, err := Load(); !strings.Contains(fmt.Sprint(err), "will not be kept") || !s.Grid {
		t.Errorf("got %+v, error %v", s, err)
	}
}
