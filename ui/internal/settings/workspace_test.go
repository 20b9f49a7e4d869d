package settings

import (
	"bytes"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var sampleWorkspace = Workspace{
	1100, 700, true, Docks{"[Docking][Data]\nDockSpace ID=0x11FE\n", 1.25, 2, 4, map[string]bool{"Plots": true}},
}

func loadWorkspace(t *testing.T, s *Settings, file []byte) (Workspace, error) {
	t.Helper()
	if err := os.WriteFile(s.workspaceFile(), file, 0o600); err != nil {
		t.Fatal(err)
	}
	return s.LoadWorkspace()
}

func TestTheWorkspaceIsKeptAndADamagedOneGivesTheDefault(t *testing.T) {
	s := fresh(t)
	if err := s.SaveWorkspace(sampleWorkspace); err != nil {
		t.Fatal(err)
	}
	if got, err := s.LoadWorkspace(); err != nil || !cmp.Equal(got, sampleWorkspace) {
		t.Errorf("got %v, %v", got, err)
	}
	sample, err := os.ReadFile("testdata/layout-1.json")
	if err != nil {
		t.Fatal(err)
	}
	resaved := append([]byte("\ufeff"), bytes.ReplaceAll(sample, []byte("\n"), []byte("\r\n"))...)
	for _, good := range [][]byte{sample, resaved} {
		if got, err := loadWorkspace(t, s, good); err != nil || !got.Open["Atlas"] || got.ImGui == "" {
			t.Errorf("the sample gives %v, %v", got, err)
		}
	}
	for _, damaged := range [][]byte{
		nil, []byte("null"), sample[:len(sample)/2],
		bytes.Replace(sample, []byte("Parent=0x000011FE"), []byte("Parent=0x00000001"), 1),
		bytes.Replace(sample, []byte(`"scale": 1`), []byte(`"scale": 0`), 1),
	} {
		if got, err := loadWorkspace(t, s, damaged); err == nil || !cmp.Equal(got, Workspace{}) {
			t.Errorf("%.40q gives %v, %v", damaged, got, err)
		}
	}
}
