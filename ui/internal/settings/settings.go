// Package settings keeps the user's choices from one start to the next.
package settings

import (
	"cmp"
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
	More         bool     `json:"more"` // the sidebar shows all that it has
	Grid         bool     `json:"grid"`
	Minimap      bool     `json:"minimap"`
	Scale        float32  `json:"scale"` // of the overlay; 0 follows the display
	Brush        int      `json:"brush"`
	EraseBrush   int      `json:"erase_brush"`
	SprayBrush   int      `json:"spray_brush"`
	SprayPercent int      `json:"spray_percent"`
	HistoryMiB   uint64   `json:"history_mib"`
	Jump         uint64   `json:"jump,omitempty"` // the steps of the J key; 0 is the default
	Paused       bool     `json:"paused"`         // of the world that the first release kept
	HintSeen     bool     `json:"hint_seen"`
	Recent       []string `json:"recent_files"`
	Presets      []Preset `json:"presets"`

	folder string // empty if the user has none
	saved  []byte // as they were loaded or last saved
}

// Preset is a rule that the user has named.
type Preset struct {
	Name string `json:"name"`
	Rule string `json:"rule"` // as it is typed, with its formulas and its knobs' flags if it has any
}

// UnmarshalJSON also reads the earlier form, which had a rule with formulas under "knobs", and only
// its chances under "rule".
func (p *Preset) UnmarshalJSON(data []byte) error {
	var stored struct{ Name, Rule, Knobs string }
	err := json.Unmarshal(data, &stored)
	*p = Preset{stored.Name, cmp.Or(stored.Knobs, stored.Rule)}
	return err
}

// Defaults returns settings that are kept nowhere.
func Defaults() *Settings {
	s := &Settings{Grid: true, Minimap: true, Brush: 1, EraseBrush: 12, SprayBrush: 24, SprayPercent: 30}
	s.HistoryMiB = history.DefaultBudget >> 20
	s.saved = s.encode()
	return s
}

// Load reads the settings in the user's config folder. It always returns usable
// ones; the error says why they are the defaults, or will not be kept.
func Load() (*Settings, error) {
	folder, err := config.Folder()
	if err != nil {
		return Defaults(), fmt.Errorf("your settings and worlds will not be kept: %w", err)
	}
	s, readErr := read(folder)
	if err := config.Check(s.file()); err != nil {
		return s, fmt.Errorf("your settings and worlds will not be kept: %w", err)
	}
	return s, readErr
}

// read returns the defaults if there is no file, or with the error of a bad one.
func read(folder string) (*Settings, error) {
	s := Defaults()
	s.folder = folder
	data, err := text.ReadFile(s.file(), largestMiB)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	found := *s
	if err == nil {
		err = json.Unmarshal(data, &found)
	}
	if err != nil {
		// It may hold presets that the user can still rescue.
		err = fmt.Errorf("the settings cannot be read, so the defaults are used: %w", err)
		return s, config.SetAside(s.file(), err)
	}
	found.clamp()
	found.saved = found.encode()
	return &found, nil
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

// Folder returns the config folder, or "" if the user has none.
func (s *Settings) Folder() string { return s.folder }

// AddRecent puts a file at the top of the recent ones.
func (s *Settings) AddRecent(path string) {
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == path })
	s.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}
