package settings

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"

	"github.com/lifeplus/lifeplus/ui/internal/config"
)

// Changed reports whether Save has something to write.
func (s *Settings) Changed() bool { return !bytes.Equal(s.encode(), s.saved) }

func (s *Settings) encode() []byte {
	data, _ := json.MarshalIndent(s, "", "  ") // strings and clamped numbers cannot fail
	return append(data, '\n')
}

// Save adds what has changed here to the file, which another window may have
// changed too, and takes in that one's presets and recent files.
func (s *Settings) Save() error {
	if s.folder == "" || !s.Changed() {
		s.saved = s.encode()
		return nil
	}
	defer config.Lock(s.file())()
	var base Settings
	if err := json.Unmarshal(s.saved, &base); err != nil {
		return err
	}
	merged, err := read(s.folder)
	if _, absent := os.Stat(s.file()); absent != nil { // never written, or just set aside
		*merged = base
	} else if err != nil {
		return err
	}
	presets := mergePresets(base.Presets, s.Presets, merged.Presets)
	recent := mergeRecent(base.Recent, s.Recent, merged.Recent)
	merged.takeChanges(&base, s)
	merged.Presets, merged.Recent = presets, recent
	if err := config.Write(s.file(), string(merged.encode())); err != nil {
		return err
	}
	s.Presets, s.Recent = presets, recent
	s.saved = s.encode()
	return nil
}

func (s *Settings) takeChanges(base, changed *Settings) {
	to, before, after := reflect.ValueOf(s).Elem(), reflect.ValueOf(base).Elem(), reflect.ValueOf(changed).Elem()
	for i := range to.NumField() {
		if to.Field(i).CanSet() && !reflect.DeepEqual(before.Field(i).Interface(), after.Field(i).Interface()) {
			to.Field(i).Set(after.Field(i))
		}
	}
}

// mergePresets returns theirs, less those forgotten here and with those added here.
func mergePresets(base, ours, theirs []Preset) []Preset {
	merged := slices.DeleteFunc(slices.Clone(theirs), func(p Preset) bool {
		return slices.Contains(base, p) && !slices.Contains(ours, p)
	})
	for _, p := range ours {
		if slices.Contains(base, p) || slices.Contains(merged, p) {
			continue
		}
		name := p.Name
		for n := 2; slices.ContainsFunc(merged, func(other Preset) bool { return other.Name == p.Name }); n++ {
			p.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		merged = append(merged, p)
	}
	return merged
}

// mergeRecent puts the files used here on top of theirs. Those are all that come
// before what is left of base, which AddRecent leaves in its order.
func mergeRecent(base, ours, theirs []string) []string {
	used := len(ours)
	for i := len(base) - 1; i >= 0 && used > 0; i-- {
		if base[i] == ours[used-1] {
			used--
		}
	}
	merged := Settings{Recent: theirs}
	for _, path := range slices.Backward(ours[:used]) {
		merged.AddRecent(path)
	}
	return merged.Recent
}
