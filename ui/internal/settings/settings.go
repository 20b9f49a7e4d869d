// Package settings keeps the user's choices from one start to the next.
package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/lifeplus/lifeplus/internal/run/history"
	"github.com/lifeplus/lifeplus/internal/sys/text"
	"github.com/lifeplus/lifeplus/ui/internal/config"
)

// The limits of the settings.
const (
	MaxBrush   = 100
	maxRecent  = 10
	largestMiB = 16
)

// Settings are stored as JSON under these names.
type Settings struct {
	View         string   `json:"view"`
	TwoColorView string   `json:"two_color_view"`
	Grid         bool     `json:"grid"`
	Minimap      bool     `json:"minimap"`
	Scale        float32  `json:"scale"` // of the overlay; 0 follows the display
	Brush        int      `json:"brush"`
	EraseBrush   int      `json:"erase_brush"`
	SprayBrush   int      `json:"spray_brush"`
	SprayPercent int      `json:"spray_percent"`
	HistoryMiB   uint64   `json:"history_mib"`
	Paused       bool     `json:"paused"` // of the world that was kept
	HintSeen     bool     `json:"hint_seen"`
	Recent       []string `json:"recent_files"`
	Presets      []Preset `json:"presets"`

	folder string // empty if the user has none
}

// Preset is a rule that the user has named.
type Preset struct {
	Name string `json:"name"`
	Rule string `json:"rule"`
}

// Defaults returns settings that are kept nowhere.
func Defaults() *Settings {
	return &Settings{Grid: true, Minimap: true, Brush: 1, EraseBrush: 12, SprayBrush: 24, SprayPercent: 30, HistoryMiB: history.DefaultBudget >> 20}
}

// Load reads the settings in the user's config folder. It always returns usable
// ones; the error says why they are the defaults.
func Load() (*Settings, error) {
	s := Defaults()
	var err error
	if s.folder, err = config.Folder(); err != nil {
		return s, fmt.Errorf("settings will not be kept: %w", err)
	}
	data, err := text.ReadFile(s.file(), text.Western, largestMiB)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	read := *s
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	if err != nil {
		// It may hold presets that the user can still rescue.
		return s, config.SetAside(s.file(), fmt.Errorf("the settings cannot be read, so the defaults are used: %w", err))
	}
	read.clamp()
	return &read, nil
}

func (s *Settings) clamp() {
	for _, size := range []*int{&s.Brush, &s.EraseBrush, &s.SprayBrush} {
		*size = max(1, min(*size, MaxBrush))
	}
	s.SprayPercent = max(1, min(s.SprayPercent, 100))
	s.HistoryMiB = max(1, min(s.HistoryMiB, 1<<24))
	if s.Scale != 0 {
		s.Scale = max(0.75, min(s.Scale, 4))
	}
}

func (s *Settings) file() string { return filepath.Join(s.folder, "settings.json") }

// LastWorld returns the file that keeps the world between starts, or "" if
// there is no place for one.
func (s *Settings) LastWorld() string {
	if s.folder == "" {
		return ""
	}
	return filepath.Join(s.folder, "last-world.npz")
}

// Save writes the settings, and makes their folder if need be.
func (s *Settings) Save() error {
	if s.folder == "" {
		return nil
	}
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return config.Write(s.file(), string(data)+"\n")
}

// AddRecent puts a file at the top of the recent ones.
func (s *Settings) AddRecent(path string) {
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == path })
	s.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}
