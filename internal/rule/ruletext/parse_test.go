package ruletext

import (
	"image"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

var spellingCases = map[string][]string{
	"B3/S23": {
		"B3/S23", "b3s23", "S23/B3", "s23b3", "23/3", " 23 / 3 ", "B3 / S23", "B33/S32", "B3_S23", "Life", "LIFE", "LifeHistory",
		"Immigration", "R1,C2,S2-3,B3,NM", "R1,C0,S2,3,B3", "B3/S23:T8",
	},
	"B2/S":                            {"Seeds", "/2", "B2", "B2/", "B2/S", "R1,C2,S,B2"},
	"B36/S23":                         {"HighLife", "high life", "HighLifeHistory", "B36/S23History", "b36s23super", "23/36History:T8"},
	"B3678/S34678":                    {"Day & Night", "DayAndNight", "day-night"},
	"B/S23":                           {"23/", "S23"},
	"B2/S34H":                         {"B2/S34HHistory", "34/2H", "b2s34h", "S34/B2H", "R1,C2,S3-4,B2,NH"},
	"B13/S012V":                       {"012/13V", "B13S012v", "R1,C2,S0-2,B1,3,NN"},
	"B3=0.5/S23,4=0.75":               {"sliderSuper", "slider", "S23,4=75%/B3=5e-1"},
	"B3=0.8/S0145678=0.05,23=0.95":    {"R1,C2,S2-3,B3,NM,P95,80,5", "r1, c2, s2-3, b3, p95, 80, 5"},
	"B3=0.8/S23=0.95":                 {"R1,C2,S2-3,B3,NM,P95,80"},
	"B3=0.995/S23=0.995":              {"R1,C2,S2-3,B3,P99.5"},
	"B2-a/S12":                        {"b2-as12", "B2ceikn_S12", "12/2-a", "S12/B2-a", " B2 -a / S1ce2 ", "B2-A/S12History", "justfriends", "B2–a/S12"},
	"B2/S345/C4":                      {"345/2/4", "B2/S345/4", "b2s345/g4", "g4b2s345", "S345/B2/C4"},
	"B2/S/C3":                         {"/2/3", "B2/S/3", "B2/C3"},
	"B2-a/S12/C3":                     {"12/2-a/3", "B2-a/S12/3"},
	"B2/S12/C4=0.9H":                  {"b2/s12/c4=90%h"},
	"B2/S34/C3V":                      {"34/2/3V"},
	"B2a/S":                           {"B2a", "B2a/", "/2a"},
	"B3/S23/W0.7,1,0.7,1,1,0.7,1,0.7": {"S23/B3/W0.7,1,0.7,1,1,0.7,1,0.7"},
}

func TestSpellings(t *testing.T) {
	for want, texts := range spellingCases {
		for _, text := range texts {
			if rule, err := ParsePlain(text); err != nil || rule.String() != want {
				t.Errorf("%q: got %v, %v; want %s", text, rule, err, want)
			}
		}
	}
}

func TestSuffixes(t *testing.T) {
	for text, want := range map[string]Bounds{
		"B3/S23:T30,20":  {image.Pt(30, 20), life.Torus},
		"23/3:p30, 20":   {image.Pt(30, 20), life.Dead},
		"Life:T8":        {image.Pt(8, 8), life.Torus},
		"B3/S23:T0,68":   {image.Pt(0, 68), life.Torus},
		"B3/S23:T30+0,5": {image.Pt(30, 5), life.Torus},
	} {
		if spec, err := Parse(text); err != nil || spec.Bounds == nil || *spec.Bounds != want {
			t.Errorf("%q: got %v, %v; want %v", text, spec.Bounds, err, want)
		}
	}
}

var refusalCases = map[string]string{
	"star wras":                      "did you mean Star Wars?",
	"345/2/257":                      "2 to 256 states",
	"B2/S/C1":                        "2 to 256 states",
	"B2/S/C2=0.5":                    "no cell fades",
	"B2/S3=1/3":                      "in parentheses",
	"B3=a/S23":                       "without knobs",
	"Two coasts":                     "without knobs",
	"History":                        "no rule of that name",
	"MAPARYXfhZofugWaH7oaIDogBZofuh": "MAP",
	"R5,C0,M1,S34..58,B34..45,NM":    "Larger than Life",
	"WireWorld":                      "no rule of that name",
	"B3/S23:K40*,20":                 "Klein bottle",
	"B3/S23:S30":                     "sphere",
	"B3/S23:C40,20":                  "cross-surface",
	"B3/S23:T30+10,20":               "shifted torus",
	"B3/S23:X":                       ":T64,32",
	"B39/S23":                        "0 to 8",
	"23/39":                          "0 to 8",
	"B3=0,5/S23":                     "decimal comma",
	"R1,C2,S2-3,B3,P101":             "outside 0 to 1",
	"R1,C2,S3-2,B3":                  "range",
	"R1,C2,S2-3,B3,P1,2,3,4":         "up to 3",
	"":                               "write it like",
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range refusalCases {
		if _, err := ParsePlain(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestForGolly(t *testing.T) {
	for text, want := range map[string]string{
		"B3=0.5,6=0.49/S23,4=0.75":        "B3/S234",
		"B2=0.9/S34H":                     "B2/S34H",
		"B3/S23/W0.7,1,0.7,1,1,0.7,1,0.7": "B3/S23",
	} {
		if got := ForGolly(life.MustRule(text), false); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// Whatever is read has a printed form that reads back.
func FuzzParse(f *testing.F) {
	for printed, texts := range spellingCases {
		f.Add(printed)
		f.Add(texts[0])
	}
	for text := range refusalCases {
		f.Add(text)
	}
	f.Add("S2=(1/(1+exp(t)))B3=0.5V:T8 --across t=0:1")
	f.Fuzz(func(t *testing.T, text string) {
		spec, err := ParseWithFlags(text)
		if err != nil {
			return
		}
		if again, err := ParseWithFlags(spec.String()); err != nil || again.Rule != spec.Rule || again.String() != spec.String() {
			t.Fatalf("%q prints as %s, which reads as %s, %v", text, spec, again, err)
		}
	})
}

func TestEveryNameStandsForItsOwnRule(t *testing.T) {
	for _, named := range All() {
		spec, err := Parse(strings.ToUpper(named.Name))
		if err != nil || spec.String() != named.Recipe().String() {
			t.Errorf("%s is %s, and reads as %s (%v)", named.Name, named.Text, spec, err)
		}
		if _, err := spec.Plan(image.Pt(256, 256)); err != nil {
			t.Errorf("%s: %v", named.Name, err)
		}
	}
}

func TestNamesKeepTheirRules(t *testing.T) {
	for name, want := range map[string]string{
		"async": "B3=0.7/S23,0145678=0.3", "mazes": "B3/S23,0145678=0.75", "crystal": "B3/S23,0145678=0.66",
		"melting": "B3/S23,0145678=0.61", "living-maze": "B3=0.5/S23,4=0.99", "archipelago": "B3=0.24/S23,4=0.975",
		"islands": "B3=0.58/S23,4=0.75", "needles": "B2-a,1e=0.015/S12", "frost": "B2-a,1e=0.14/S12",
		"snowfall": "B2ci3ai4c8,0=0.001/S02ae3eijkq4iz5ar6i7e", "Coral": "B3/S45678",
		"ice floes": "B13,0=0.17,2=0.73,4=0.03,5=0.26/S01234", "Square (cross)": "B3/S23,0145=0.75/W0.3,1,0.3,1,1,0.3,1,0.3",
	} {
		if got, err := ParsePlain(name); err != nil || got.String() != want {
			t.Errorf("%s is %s (%v), want %s", name, got, err, want)
		}
	}
}
