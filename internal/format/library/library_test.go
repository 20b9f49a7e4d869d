package library

import (
	"slices"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"glider": "Glider", "r_pentomino": "R-pentomino", " LWSS ": "Lightweight spaceship", "gosper": "Gosper glider gun",
		"ship": "Ship", "Kok’s Galaxy": "Kok's galaxy", "breeder": "Switch engine breeder",
	} {
		if e, err := Find(text); err != nil || e.Name != want {
			t.Errorf("Find(%q) = %q, %v", text, e.Name, err)
		}
	}
	for text, want := range map[string]string{"gun": "from Gosper glider gun, Simkin glider gun", "gilder": "Glider", "": "Block"} {
		if _, err := Find(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q) gives the error %v, want one that offers %q", text, err, want)
		}
	}
}

func TestSearch(t *testing.T) {
	for query, want := range map[string][]string{
		"gosper":       {"Gosper glider gun", "Queen bee shuttle", "Puffer train"},
		"period SIMON": {"Toad", "Clock", "Figure eight"},
		"xyzzy":        nil,
	} {
		var got []string
		for _, e := range Search(All(), query) {
			got = append(got, e.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("Search(%q) = %q", query, got)
		}
	}
	if got := Search(All(), ""); !slices.Equal(got, All()) || len(slices.CompactFunc(got, func(a, b Entry) bool { return a.Category == b.Category })) != 8 {
		t.Errorf("an empty query finds %d entries, or not in 8 categories", len(got))
	}
}

func TestGollysCollectionIsListed(t *testing.T) {
	found := Search(Golly(), "puffer-train")
	if len(found) == 0 || found[0].Category != "Golly/Life/Puffers" {
		t.Fatalf("found %v; is Golly installed?", found)
	}
	if cells := plant(t, found[0], 64).at(0); cells != 22 {
		t.Errorf("the puffer train has %d cells", cells)
	}
	if entries := listFolder(t.TempDir()); entries != nil {
		t.Errorf("an empty folder holds %v", entries)
	}
}
