package ruletext

import (
	"regexp"
	"strings"
)

// wellKnown has the rules that go by a name in Golly and LifeViewer, as foldName leaves it. Names that
// stand for two rules, such as Bugs and Majority, are left out.
var wellKnown = map[string]string{
	"2x2":                   "B36/S125",
	"34life":                "B34/S34",
	"amoeba":                "B357/S1358",
	"anneal":                "B4678/S35678",
	"assimilation":          "B345/S4567",
	"bacteria":              "B34/S456",
	"blinkers":              "B345/S2",
	"castles":               "B3678/S135678",
	"cheerios":              "B35678/S34567",
	"coagulations":          "B378/S235678",
	"conway":                "B3/S23",
	"conway++":              "B3/S234c",
	"conway+-1":             "B3/S23-inqy4aikqtwz",
	"conway+-2":             "B3/S2-ak34aikqtwz5inqy",
	"conway--":              "B3/S2-ei3",
	"conwaysgameoflife":     "B3/S23",
	"conwayslife":           "B3/S23",
	"coral":                 "B3/S45678",
	"corrosionofconformity": "B3/S124",
	"dance":                 "B34/S35",
	"dayandnight":           "B3678/S34678",
	"daynight":              "B3678/S34678",
	"diamoeba":              "B35678/S5678",
	"dlife":                 "B3-n/S23",
	"dominoplex":            "B2cen3ek4ejkwz5-ein6an7e8/S12an3-eijq4enrty5e6k",
	"dotlife":               "B3/S023",
	"drighlife":             "B367/S23",
	"dryflock":              "B37/S12",
	"drylife":               "B37/S23",
	"eightflock":            "B3/S128",
	"eightlife":             "B3/S238",
	"electrifiedmaze":       "B45/S12345",
	"electrumlife":          "B367c/S2-i34q",
	"feux":                  "B1358/S0247",
	"flakes":                "B3/S012345678",
	"flock":                 "B3/S12",
	"fredkin":               "B1357/S02468",
	"gameoflife":            "B3/S23",
	"gems":                  "B3457/S4568",
	"gemsminor":             "B34578/S456",
	"geology":               "B3578/S24678",
	"glidelife":             "B34ek5ak/S2-c34z",
	"glimmeringgarden":      "B3-jknr4ity5ijk6i8/S23-a4city6c7c",
	"gnarl":                 "B1/S1",
	"goatflock":             "B2in3/S123a",
	"groundedlife":          "B35/S23",
	"hexagonallife":         "B2/S34H",
	"highflock":             "B36/S12",
	"highlife":              "B36/S23",
	"holstein":              "B35678/S4678",
	"honeyflock":            "B38/S128",
	"honeylife":             "B38/S238",
	"htrees":                "B1/S012345678",
	"iceballs":              "B25678/S5678",
	"invertamaze":           "B028/S0124",
	"ironlife":              "B36/S238",
	"justfriends":           "B2-a/S12",
	"klife":                 "B34n/S23",
	"leaplife":              "B2n3/S23-q",
	"lifewithoutdeath":      "B3/S012345678",
	"livefreeordie":         "B2/S0",
	"longlife":              "B345/S5",
	"lowdeath":              "B368/S238",
	"lowlife":               "B3/S13",
	"maze":                  "B3/S12345",
	"mazectric":             "B3/S1234",
	"mazectricwithmice":     "B37/S1234",
	"mazewithmice":          "B37/S12345",
	"morley":                "B368/S245",
	"move":                  "B368/S245",
	"movostill":             "B2i3acijk6i/S23-a4",
	"omosso":                "B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n",
	"pedestrianflock":       "B38/S12",
	"pedestrianlife":        "B38/S23",
	"persianrug":            "B234/S",
	"plowworld":             "B378/S012345678",
	"pseudolife":            "B357/S238",
	"pulsarlife":            "B3/S238",
	"qlife":                 "B3-q/S23",
	"replicator":            "B1357/S1357",
	"replicator2":           "B1357/S02468",
	"ringsnslugs":           "B56/S14568",
	"rulex3vi":              "B2c3aei4ajnr5acn/S2-ci3-ck4in5jkq6c7c",
	"salad":                 "B2i34c/S2-i3",
	"seeds":                 "B2/S",
	"serviettes":            "B234/S",
	"silverlife":            "B367/S2-i34q",
	"slowblob":              "B367/S125678",
	"slugworld":             "B2e3ai4arw5678/S3-an4ar5i678",
	"snakeskin":             "B1/S134567",
	"snowflakes":            "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
	"snowlife":              "B3/S1237",
	"stains":                "B3678/S235678",
	"stairworld":            "B2-a3i4aijk/S2a3-i4",
	"startrek":              "B3/S0248",
	"tdrylife":              "B37/S2-i34q",
	"teightlife":            "B3/S2-i34q8",
	"thighlife":             "B36/S2-i34q",
	"tpedestrianlife":       "B38/S2-i34q",
	"virus":                 "B36/S235",
	"vote":                  "B5678/S45678",
	"vote4/5":               "B4678/S35678",
	"walledcities":          "B45678/S2345",
	"wildseas":              "B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i",
}

var (
	nameSpelling = strings.NewReplacer(" ", "", "_", "", "'", "", "’", "", "&", "and", "×", "x")
	hyphen       = regexp.MustCompile(`\b-\b`)
)

// foldName drops what people vary in a name: case, spaces, and hyphens between words. Other signs
// stay, since Conway-- and Conway++ are not Conway.
func foldName(name string) string {
	return hyphen.ReplaceAllString(nameSpelling.Replace(strings.ToLower(name)), "")
}

// marksSuffix ends the name of a rule whose higher states only mark cells.
var marksSuffix = regexp.MustCompile(`(?i)\s*(History|Super)$`)
