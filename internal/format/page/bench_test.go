package page_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/format/page"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

// The obvious shader is that of lifeplus bench. The thrifty one hashes only for cells that are left to chance.
func BenchmarkBesideTheObviousShader(b *testing.B) {
	const steps = 50
	script, err := os.ReadFile("testdata/race.js")
	must(b, err)
	race := page.WithModules(string(script), "bytes", "cells", "file", "gpu", "field")
	obvious := glsl.Spec{Kernel: glsl.Baseline}.WebSource()
	thrifty := strings.Replace(obvious, "open = true", "open = threshold.x != 0u", 1)
	peers := map[string]string{"obvious": obvious, "thrifty": thrifty}
	for _, name := range []string{"Life", "slider"} {
		w := soup(b, name, sim.Size(1024, 1024))
		var table []uint64
		for e := range life.Entry(life.Entries) {
			threshold := life.MustRule(w.Rule()).Prob(e).Threshold()
			table = append(table, threshold%(1<<32), threshold>>32)
		}
		thresholds, err := json.Marshal(table)
		must(b, err)
		for _, peer := range []string{"obvious", "thrifty"} {
			b.Run(name+"/"+peer, func(b *testing.B) {
				tab := newTab(b)
				tab.open(pageOf(b, w), "#generation=0", "paused")
				var ours, theirs float64
				for b.Loop() {
					r := eval[struct {
						Ours   float64 `json:"ours"`
						Theirs float64 `json:"theirs"`
						Same   bool    `json:"same"`
					}](tab, "(() => { %s; return race(%q, %s, %d); })()", race, peers[peer], thresholds, steps)
					if ours, theirs = ours+r.Ours, theirs+r.Theirs; !r.Same {
						b.Fatal("the two shaders disagree")
					}
				}
				b.ReportMetric(theirs/ours, "times-as-fast")
				b.ReportMetric(float64(b.N*steps)*float64(w.Shape().Cells())/ours/1e6, "Gcells/s")
			})
		}
	}
}
