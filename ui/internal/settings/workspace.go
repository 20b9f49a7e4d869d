package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/sys/text"
	"github.com/lifeplus/lifeplus/ui/internal/config"
)

// Workspace is the window's size and how its panels lie. The zero value is the default.
type Workspace struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximized bool `json:"maximized"`
	Docks
}

// Docks are the panels' places.
type Docks struct {
	ImGui  string          `json:"imgui"`  // in ImGui's own format
	Scale  float32         `json:"scale"`  // of the sizes in that
	Side   uint32          `json:"side"`   // the dock that a tall panel first goes to
	Bottom uint32          `json:"bottom"` // and a wide one
	Open   map[string]bool `json:"open"`   // by title, for each panel that has been given a place
}

// sealedWorkspace has a checksum, since ImGui trusts what it loads and stops the
// program at a tree of docks that makes no sense.
type sealedWorkspace struct {
	Workspace
	Checksum uint32 `json:"checksum"`
}

func (w Workspace) checksum() uint32 {
	return crc32.ChecksumIEEE(fmt.Append(nil, w.Side, w.Bottom, w.Scale, w.ImGui))
}

func (s *Settings) workspaceFile() string { return filepath.Join(s.folder, "layout.json") }

// LoadWorkspace returns the one that was saved last, or else the default and perhaps why.
func (s *Settings) LoadWorkspace() (Workspace, error) {
	if s.folder == "" {
		return Workspace{}, nil
	}
	data, err := text.ReadFile(s.workspaceFile(), largestMiB)
	if errors.Is(err, fs.ErrNotExist) {
		return Workspace{}, nil
	}
	var found sealedWorkspace
	if err == nil {
		err = json.Unmarshal(data, &found)
	}
	if err == nil && found.Checksum != found.checksum() {
		err = errors.New("its checksum is wrong")
	}
	if err != nil {
		return Workspace{}, fmt.Errorf("layout.json cannot be read, so the default layout is used: %w", err)
	}
	return found.Workspace, nil
}

// SaveWorkspace replaces the saved one.
func (s *Settings) SaveWorkspace(w Workspace) error {
	if s.folder == "" {
		return nil
	}
	data, err := json.MarshalIndent(sealedWorkspace{w, w.checksum()}, "", "  ")
	if err != nil {
		return err
	}
	return config.Write(s.workspaceFile(), string(data)+"\n")
}
