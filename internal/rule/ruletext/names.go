package ruletext

import (
	"regexp"
	"strings"
)

// wellKnown has the Life-like rules that go by a name, as foldName leaves it.
var wellKnown = map[string]string{
	"2x2":              "B36/S125",
	"34life":           "B34/S34",
	"amoeba":           "B357/S1358",
	"anneal":           "B4678/S35678",
	"assimilation":     "B345/S4567",
	"coagulations":     "B378/S235678",
	"conway":           "B3/S23",
	"conwayslife":      "B3/S23",
	"coral":            "B3/S45678",
	"dayandnight":      "B3678/S34678",
	"daynight":         "B3678/S34678",
	"diamoeba":         "B35678/S5678",
	"dotlife":          "B3/S023",
	"drylife":          "B37/S23",
	"eightlife":        "B3/S238",
	"flakes":           "B3/S012345678",
	"fredkin":          "B1357/S02468",
	"gnarl":            "B1/S1",
	"highlife":         "B36/S23",
	"honeylife":        "B38/S238",
	"lifewithoutdeath": "B3/S012345678",
	"livefreeordie":    "B2/S0",
	"longlife":         "B345/S5",
	"maze":             "B3/S12345",
	"mazectric":        "B3/S1234",
	"morley":           "B368/S245",
	"move":             "B368/S245",
	"pedestrianlife":   "B38/S23",
	"persianrug":       "B234/S",
	"pseudolife":       "B357/S238",
	"replicator":       "B1357/S1357",
	"seeds":            "B2/S",
	"serviettes":       "B234/S",
	"stains":           "B3678/S235678",
	"vote":             "B5678/S45678",
	"walledcities":     "B45678/S2345",
}

var namePunctuation = strings.NewReplacer(" ", "", "-", "", "_", "", "&", "", "'", "", "’", "", "×", "x")

func foldName(name string) string { return namePunctuation.Replace(strings.ToLower(name)) }

// marksSuffix ends the name of a rule whose higher states only mark cells.
var marksSuffix = regexp.MustCompile(`(?i)\s*(History|Super)$`)
