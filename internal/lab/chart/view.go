package chart

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

// View is what the user wants to see of a sweep. The zero value chooses for them.
type View struct {
	Show      []string
	Log       string      // "x", "y", "xy" or "none"
	Fit       *[2]float64 // the range of power laws
	Onset     *float64    // their origin, if not 0; NaN to fit that too
	Collapse  *Collapse
	Slopes    bool // draw local exponents in place of the curves
	Crossings bool // find where the curves of successive sizes cross
}

var titles = map[string]string{
	"density": "Density", "activity": "Activity", "susceptibility": "Susceptibility", "binder": "Binder cumulant",
	"regime": "Regime", "frozen": "Share of cells frozen", "stripes": "Stripe order", "damage": "Damage",
	"island_cover": "Share of cells in islands", "autocorrelation_time": "Autocorrelation time (steps)",
	"correlation_length": "Correlation length (cells)", "decay_length": "Decay length of correlations (cells)",
	"magnetization": "Magnetization |m|", "magnetization_susceptibility": "Susceptibility of |m|",
	"magnetization_binder": "Binder cumulant of m", "surviving_share": "Share of runs still active",
	"survivor_density": "Density of survivors", "survivor_activity": "Activity of survivors",
	"survivor_susceptibility": "Susceptibility of survivors", "survivor_binder": "Binder cumulant of survivors",
	"survivor_moment_ratio": "Moment ratio of survivors",
	"extinct_share":         "Share of runs that die out", "extinct_at": "Time to die out (steps)",
	"still_share": "Share of runs that come to rest", "still_at": "Time to come to rest (steps)",
	"frozen_share": "Share of runs that freeze", "frozen_at": "Time to freeze (steps)",
	"lost_share": "Share of patterns lost", "lifetime": "Lifetime (steps)", "intact": "Share of patterns intact",
	"fading": "Share of cells fading", "speed": "Speed (cells a step)", "gyration": "Radius of gyration (cells)",
	"population": "Population", "survival": "Share of runs still active", "radius": "Radius (cells)",
	"duration": "Probability density of duration", "size": "Probability density of size",
}

// Names returns the measures that have titles. Any other column can be shown too.
func Names() []string { return slices.Sorted(maps.Keys(titles)) }

func titleOf(name string) string { return cmp.Or(titles[name], name) }

// usual returns what is shown unasked.
func usual(s *sweep.Summary) (names []string) {
	switch course := s.CourseMeasures(); {
	case s.Ramp != "":
		return []string{"density", "activity"}
	case s.Has("avalanches"):
		return []string{"duration", "size"}
	case slices.Contains(course, "intact"):
		return []string{"intact", "lifetime"}
	case slices.Contains(course, "radius"):
		return []string{"survival", "population", "radius"}
	case len(course) > 0:
		return []string{"density", "activity", "survival"}
	}
	names = s.Gist()
	if len(s.Axes) == 2 && slices.Contains(names, "density") {
		names = []string{"density", "activity"}
	}
	if s.Has("frozen_at") {
		names = []string{"density", "activity", "frozen_share", "frozen_at"}
	}
	names = append(names, "frozen", "stripes", "island_cover", "decay_length", "damage")
	if !s.Has("decay_length") {
		names = append(names, "correlation_length")
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !s.Has(name) })
	if s.HasRegimes && len(s.Axes) == 2 {
		names = slices.Insert(names, 0, "regime")
	}
	return names
}

// spoils reports whether a usual measure is none to fit or to collapse.
func (v View) spoils(name string) bool {
	if v.Onset != nil {
		return name != "activity" && name != "magnetization" && name != "density"
	}
	return v.Fit != nil && strings.HasSuffix(name, "_share") ||
		v.Collapse != nil && (name == "activity" || name == "surviving_share")
}

// Of returns the figure that shows a sweep.
func Of(s *sweep.Summary, v View) (*Figure, error) {
	f, names := &Figure{Title: s.Rule, About: runsOf(s.Points[0])}, v.Show
	if names == nil {
		names = slices.DeleteFunc(usual(s), v.spoils)
		if v.Collapse != nil && slices.Contains(names, "survivor_density") { // dead runs follow no scaling law
			names = slices.DeleteFunc(names, func(name string) bool { return name == "density" })
		}
	}
	var mapped []string
	for _, name := range names {
		switch {
		case slices.Contains(s.CourseMeasures(), name):
			f.Graphs = append(f.Graphs, overTime(s, name))
		case s.Has("avalanches") && (name == "duration" || name == "size"):
			f.Graphs = append(f.Graphs, distribution(s, name))
		case len(s.Axes) == 2 && (s.Has(name) || name == "regime" && s.HasRegimes):
			mapped = append(mapped, name)
		case name == "regime" && s.HasRegimes:
			f.Graphs = append(f.Graphs, regimeShares(s))
		case s.Has(name):
			f.Graphs = append(f.Graphs, alongAxis(s, name))
		default:
			return nil, fmt.Errorf("there is no curve of %s in this sweep, which has %s",
				name, strings.Join(slices.Concat(s.CourseMeasures(), s.Measures), ", "))
		}
	}
	if len(s.Times) == 0 && !s.Has("lifetime") && !s.Has("avalanches") {
		f.About += "; " + s.Steps
	}
	if s.Points[0].Runs > 1 {
		f.About += "; bars, where the runs support them, are standard errors"
	}
	if v.Crossings {
		if len(s.Axes) != 1 || len(bySize(s.Points)) < 2 || againstSize(s) {
			return nil, errors.New("--crossings takes a sweep along one axis at several sizes")
		}
		f.Crossings = crossings(s)
	}
	if mapped != nil {
		f.maps, f.About = plane(s, mapped)
	}
	return f, v.apply(s, f.Graphs)
}

func (v View) apply(s *sweep.Summary, graphs []Graph) error {
	switch {
	case v.Collapse != nil && (len(s.Axes) != 1 || len(bySize(s.Points)) < 2 || againstSize(s) || v.Fit != nil):
		return errors.New("--collapse takes a sweep along one axis at several sizes, and no --fit")
	case v.Collapse != nil && v.Collapse.Power != nil && len(v.Show) != 1:
		return errors.New("a power in --collapse is that of one measure: name it with --show")
	case (v.Fit != nil || v.Slopes) && len(graphs) == 0:
		return errors.New("--fit and --slopes take curves, and a plane has maps")
	}
	fitted := false
	for i := range graphs {
		g := &graphs[i]
		if v.Collapse != nil && g.X == s.Axes[0] {
			if err := v.Collapse.rescale(g, s); err != nil {
				return err
			}
		}
		if v.Fit != nil {
			g.LogX, g.LogY = v.Onset == nil, v.Onset == nil
			for l, line := range g.Lines {
				if law, err := v.Law(line.Curve); err == nil {
					g.Lines[l].Law, fitted = &law, true
				}
			}
		}
		if v.Slopes {
			g.Title, g.LogX, g.LogY = g.Title+": local exponent", true, false
			for l, line := range g.Lines {
				g.Lines[l].Curve = line.Slopes()
			}
			g.flat = true
		}
		if v.Log != "" {
			g.LogX, g.LogY = strings.Contains(v.Log, "x"), strings.Contains(v.Log, "y")
		}
	}
	if v.Fit != nil && !fitted {
		return errors.New("no curve has two points above 0 in the range of --fit, or the six that --onset free takes")
	}
	return nil
}

// Law fits a curve as the view asks, which must have a Fit.
func (v View) Law(c lab.Curve) (lab.PowerLaw, error) {
	from, to := v.Fit[0], v.Fit[1]
	switch {
	case v.Onset == nil:
		return c.FitPower(from, to)
	case math.IsNaN(*v.Onset):
		return c.FitOnset(from, to)
	}
	return c.FitOnsetAt(from, to, *v.Onset)
}
