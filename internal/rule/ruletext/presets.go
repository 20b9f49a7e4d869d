package ruletext

import (
	"image"

	"github.com/lifeplus/lifeplus/life"
)

const (
	spared  = "B3/S23,0145678=q --set q=" // q spares a doomed cell
	sliders = "B3=b/S23,4=s"              // b is the chance of a birth, and s of surviving four neighbors
	tips    = "B2-a,1e=p/S12 --set p="    // p lengthens a line

	// Each of four sick neighbors passes the disease on by itself. Then a cell is immune for four fading states.
	epidemic = "B1=infection,2=(1-(1-infection)^2),3=(1-(1-infection)^3),4=(1-(1-infection)^4)" +
		"/S01234=1-recovery/C6=waningV"
)

// Presets returns the rules that Life+ offers first.
func Presets() []Named {
	return []Named{
		preset("Life", "B3/S23", "Conway's rule, with no chance in it."),
		preset("AntiLife", "B0123478/S01234678", "Life played by the empty cells."),
		preset("slider", sliders+" --set b=0.5 --set s=0.75",
			"Half of the births fail, and most cells with four neighbors survive."),
		preset("async", "B3=a/S23,0145678=1-a --set a=0.7", "Life in which each cell updates only 70% of the time."),
		preset("mazes", spared+"0.75", "Doomed cells usually live on, and the soup sets into a labyrinth."),
		preset("crystal", spared+"0.66",
			"Just enough chance to move a maze's defects, so its stripes grow long and straight."),
		preset("melting", spared+"0.61", "A labyrinth that never rests: patches of chaos wander between the stripes."),
		preset("living-maze", sliders+" --set b=0.5 --set s=0.99", "A tangled maze that is always being rebuilt somewhere."),
		preset("archipelago", sliders+" --set b=0.24 --set s=0.975",
			"Colonies of maze grow and crumble in a sea of still lifes."),
		preset("islands", sliders+" --set b=0.58 --set s=0.75",
			"Chaos that barely sustains itself, around islands of still lifes."),
		preset("JustFriends", "B2-a/S12", "Two parents have a child unless they touch."),
		preset("tlife", "B3/S2-i34q", "Life with two arrangements changed, in which the T-tetromino flies."),
		preset("needles", tips+"0.015",
			"JustFriends with rare births beside one cell: lines grow at their tips, among sparks."),
		preset("frost", tips+"0.14", "JustFriends with more births beside one cell: striped crystals grow out of chaos."),
		preset("snowfall", "B2ci3ai4c8,0=p/S02ae3eijkq4iz5ar6i7e --set p=0.001",
			"The rule Snowflakes with rare births from nothing: flakes keep forming and breaking up."),
		preset("Brian's Brain", "B2=firing/S/C3=recovery --set firing=1 --set recovery=1",
			"A cell fires when two neighbors do, and then rests for a step. Nearly everything flies."),
		preset("Star Wars", "B2=engines/S345=armor/C4 --set engines=1 --set armor=1",
			"Fleets of ships stream between the fortresses that they build and shoot down."),
		preset("spirals", "B234=excitability/S2/C5=recovery --set excitability=1 --set recovery=0.95",
			"Broken waves curl around their ends, and the spirals compete for room."),
		preset("waves", "B2345678,1=excitability/S012345678=0.6/C14=recovery --set excitability=0.1 --set recovery=0.9",
			"Rings spread and cancel where they meet, as in heart muscle or a chemical clock."),
		preset("forest-fire", "B1234,0=lightning/S/C3=growthV --set lightning=0.000002 --set growth=0.015",
			"Dark cells are trees. Lightning lights them, fire spreads, and the blue ash grows back."),
		preset("epidemic", epidemic+" --set infection=0.35 --set recovery=0.3 --set waning=0.13",
			"Bright cells are sick and blue ones immune. As immunity wanes, the disease returns in waves."),
	}
}

func preset(name, text, about string) Named { return Named{Name: name, Text: text, About: about} }

// Examples returns landscapes, the best first, and then ramps. A mirror keeps a landscape's ends from meeting.
func Examples() []Named {
	wide, small := image.Pt(1024, 512), image.Pt(256, 256)
	return []Named{
		{"Two coasts", "B3=b/S23,0145678=q --up b=0.1:1 --across q=0:0.9",
			"A band of chaos runs between a sea of still lifes and a frozen maze.", Show{Size: wide, Edge: life.Mirror, Steps: 3000}},
		{"Headland", "B3=b/S23,4=s --across b=0:1 --up s=0:0.98",
			"Chaos ends in one curved coast, where births or survivals grow too rare.", Show{Size: wide, Edge: life.Mirror, Steps: 3000}},
		{"Reef", "B3=b/S23,4=s --across b=0.12:0.32 --up s=0.96:0.995",
			"That coast from close by, where it crumbles into islands of maze.", Show{Size: wide, Edge: life.Mirror, Steps: 4000}},
		{"Out of step", "B3=a/S23,0145678=1-a --across a=0.8:1",
			"Life stays restless if cells skip about one step in ten or more, and otherwise settles.", Show{Size: wide, Edge: life.Mirror, Steps: 5000}},
		{"Herd immunity", epidemic + " --across infection=0.1:0.6 --set recovery=0.3 --up waning=0.05:0.3",
			"A disease holds on only where it is catching enough, and comes in waves where immunity lasts.", Show{Size: wide, Edge: life.Mirror, Steps: 2000}},
		{"Surf", "B2345678=excitability/S012345678=0.7/C12=recovery --across excitability=0.35:1 --up recovery=0.3:1",
			"Long waves break into spray, and die out where cells are hard to excite.", Show{Size: wide, Edge: life.Mirror, Steps: 2000}},
		{"Magnet", "B0123=(0.1*h),4=h,5678=(0.9+0.1*h)/S0123=(0.1*h),4=h,5678=(0.9+0.1*h) --ramp h=0@0,1@2000,0@4000",
			"Cells follow the majority, and h breaks ties. " +
				"The world fills at a high h, and empties only at a low one.", Show{Size: small, Edge: life.Torus, Steps: 4000}},
		{"No way back", "B3=a/S23,0145678=1-a --ramp a=0.7@0,1@3000,1@5000,0.7@8000",
			"Life settles as its cells fall into step, and stays settled when they fall out again.", Show{Size: small, Edge: life.Torus, Steps: 8000}},
	}
}

// Yaroslavsky's weights (arXiv:1310.7604).
const (
	Isotropic = "0.7,1,0.7,1,1,0.7,1,0.7"
	Diagonal  = "1,0.7,1,0.7,0.7,1,0.7,1"
	Cross     = "0.3,1,0.3,1,1,0.3,1,0.3"
	Hex0      = "1,0,1,1,1,1,0,1"
	Hex1      = "0.75,0.5,0.75,1,1,0.75,0.5,0.75"
	Hex2      = "1,0.75,0.5,0.75,0.75,0.5,0.75,1"
)

// Effects returns what he reports of a random patch in an empty field, under a maze rule with those weights.
func Effects() []Named {
	colony := func(side, patch int, steps uint64) Show {
		return Show{Size: image.Pt(side, side), Patch: image.Pt(patch, patch), Steps: steps}
	}
	return []Named{
		{"A maze that grows and heals", "B3/S23,0145678=0.75",
			"Drag across the maze to cut it, and watch the wound close.", colony(512, 40, 480)},
		{"Square (isotropic)", "B3/S23,0145678=0.75/W" + Isotropic,
			"The patch sets into a maze inside a square, and freezes.", colony(112, 40, 240)},
		{"Diamond (diagonal)", "B3/S23,0145678=0.75/W" + Diagonal,
			"The colony grows to a diamond and stops there, but stays restless inside.", colony(112, 40, 240)},
		{"Square (cross)", "B3/S23,0145678=0.75/W" + Cross,
			"The colony stays restless inside a square, whose corners slowly wear off.", colony(112, 40, 240)},
		{"Hexagon (hex 0)", "B3/S23,0145678=0.75/W" + Hex0,
			"The colony grows to a hexagon and stops there, but stays restless inside.", colony(112, 40, 240)},
		{"Hexagon (hex 1)", "B3/S23,0145678=0.75/W" + Hex1,
			"The same hexagon, from milder weights.", colony(112, 40, 240)},
		{"Square (hex 2)", "B3/S23,0145678=0.75/W" + Hex2,
			"The patch sets into a maze inside a square, and freezes.", colony(112, 40, 240)},
		{"Octagon (cross)", "B3/S23,0145678=0.65/W" + Cross,
			"The square's corners wear down, to an octagon after about 10,000 steps.", colony(128, 80, 8000)},
		{"Coherent shrinkage (cross)", "B3/S23,0145678=0.55/W" + Cross,
			"The colony wears down to an octagon and a diamond, and shrinks in one piece.", colony(128, 80, 8000)},
	}
}
