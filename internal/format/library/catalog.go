package library

// The layouts and credits are as recorded in the Life Lexicon and in Golly's collection.
var catalog = []Entry{
	{
		Name: "Block", Category: StillLifes,
		About: "Four cells in a square. Most soups leave more of these than of anything else.",
		RLE:   "2o$2o!",
	},
	{
		Name: "Beehive", Category: StillLifes,
		About: "A ring of six cells, often found in groups of four.",
		RLE:   "b2o$o2bo$b2o!",
	},
	{
		Name: "Loaf", Category: StillLifes,
		About: "A lopsided ring of seven cells.",
		RLE:   "b2o$o2bo$bobo$2bo!",
	},
	{
		Name: "Boat", Category: StillLifes,
		About: "Five cells: a tub with one corner filled.",
		RLE:   "2o$obo$bo!",
	},
	{
		Name: "Ship", Category: StillLifes,
		About: "Six cells: a tub with two corners filled. Despite its name it stays put.",
		RLE:   "2o$obo$b2o!",
	},
	{
		Name: "Tub", Category: StillLifes,
		About: "Four cells around an empty one.",
		RLE:   "bo$obo$bo!",
	},
	{
		Name: "Pond", Category: StillLifes,
		About: "A ring of eight cells around a 2 x 2 hole.",
		RLE:   "b2o$o2bo$o2bo$b2o!",
	},
	{
		Name: "Eater", Alias: "fishhook", Category: StillLifes,
		About: "Swallows a glider that meets its hook, and mends itself.",
		RLE:   "2o$o$b3o$3bo!",
	},
	{
		Name: "Blinker", Category: Oscillators, Credit: "John Conway, 1970",
		About: "Three cells in a line that turns every generation. Period 2.",
		RLE:   "3o!",
	},
	{
		Name: "Toad", Category: Oscillators, Credit: "Simon Norton, 1970",
		About: "Two offset lines of three that seem to breathe. Period 2.",
		RLE:   "b3o$3o!",
	},
	{
		Name: "Beacon", Category: Oscillators, Credit: "John Conway, 1970",
		About: "Two blocks whose touching corners flash. Period 2.",
		RLE:   "2o$o$3bo$2b2o!",
	},
	{
		Name: "Clock", Category: Oscillators, Credit: "Simon Norton, 1970",
		About: "Six cells that tick to and fro. Period 2.",
		RLE:   "2bo$obo$bobo$bo!",
	},
	{
		Name: "Pulsar", Category: Oscillators, Credit: "John Conway",
		About: "Large and symmetric, yet it often grows out of soup. Period 3.",
		RLE: `2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$
2b3o3b3o!`,
	},
	{
		Name: "Octagon II", Category: Oscillators, Credit: "Sol Goodman and Arthur Taber, 1971",
		About: "A ring that folds in and opens again. Period 5.",
		RLE:   "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
	},
	{
		Name: "Figure eight", Alias: "figure 8", Category: Oscillators, Credit: "Simon Norton, 1970",
		About: "Two lobes that swell and throw sparks. Period 8.",
		RLE:   "3o$3o$3o$3b3o$3b3o$3b3o!",
	},
	{
		Name: "Kok's galaxy", Alias: "galaxy", Category: Oscillators, Credit: "Jan Kok, 1971",
		About: "Four arms that curl like a spiral nebula. Period 8.",
		RLE:   "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
	},
	{
		Name: "Pentadecathlon", Category: Oscillators, Credit: "John Conway, 1970",
		About: "What a row of ten cells turns into. Period 15.",
		RLE:   "2bo4bo$2ob4ob2o$2bo4bo!",
	},
	{
		Name: "Queen bee shuttle", Category: Oscillators, Credit: "Bill Gosper, 1970",
		About: "Runs back and forth, laying beehives that its two ends clear away. Period 30.",
		RLE:   "9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!",
	},
	{
		Name: "Glider", Category: Spaceships, Credit: "Richard Guy, 1970",
		About: "Five cells that walk one cell diagonally every 4 generations.",
		RLE:   "3o$o$bo!",
	},
	{
		Name: "Lightweight spaceship", Alias: "LWSS", Category: Spaceships, Credit: "John Conway, 1970",
		About: "Flies two cells every 4 generations, as fast as a spaceship can.",
		RLE:   "bo2bo$o$o3bo$4o!",
	},
	{
		Name: "Middleweight spaceship", Alias: "MWSS", Category: Spaceships, Credit: "John Conway, 1970",
		About: "One cell longer than the lightweight, and as fast.",
		RLE:   "3bo$bo3bo$o$o4bo$5o!",
	},
	{
		Name: "Heavyweight spaceship", Alias: "HWSS", Category: Spaceships, Credit: "John Conway, 1970",
		About: "The longest of its family that flies without an escort.",
		RLE:   "3b2o$bo4bo$o$o5bo$6o!",
	},
	{
		Name: "Loafer", Category: Spaceships, Credit: "Josh Ball, 2013",
		About: "Pushes a loaf along, one cell every 7 generations.",
		RLE:   "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
	},
	{
		Name: "Weekender", Category: Spaceships, Credit: "David Eppstein, 2000",
		About: "Moves two cells every 7 generations.",
		RLE:   "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
	},
	{
		Name: "Copperhead", Category: Spaceships, Credit: "zdr, 2016",
		About: "Creeps one cell every 10 generations, with a block in tow.",
		RLE:   "b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!",
	},
	{
		Name: "Gosper glider gun", Alias: "Gosper gun", Category: Guns, Credit: "Bill Gosper, 1970",
		About: "Fires a glider every 30 generations, which proved that a pattern can grow for ever.",
		RLE: `24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3b
o$12b2o!`,
	},
	{
		Name: "Simkin glider gun", Alias: "Simkin gun", Category: Guns, Credit: "Michael Simkin, 2015",
		About: "Fires a glider every 120 generations.",
		RLE:   "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!",
	},
	{
		Name: "R-pentomino", Category: Methuselahs,
		About: "Five cells that boil for 1,103 generations and leave 116.",
		RLE:   "b2o$2o$bo!",
	},
	{
		Name: "B-heptomino", Category: Methuselahs,
		About: "Surges forward, and is spent after 148 generations.",
		RLE:   "ob2o$3o$bo!",
	},
	{
		Name: "Pi-heptomino", Category: Methuselahs,
		About: "Spreads symmetrically for 173 generations.",
		RLE:   "3o$obo$obo!",
	},
	{
		Name: "Thunderbird", Category: Methuselahs,
		About: "Two short lines that unfold for 243 generations.",
		RLE:   "3o2$bo$bo$bo!",
	},
	{
		Name: "Diehard", Category: Methuselahs,
		About: "Seven cells that leave nothing at all after 130 generations.",
		RLE:   "6bo$2o$bo3b3o!",
	},
	{
		Name: "Acorn", Category: Methuselahs, Credit: "Charles Corderman",
		About: "Seven cells that take 5,206 generations to settle into 633.",
		RLE:   "bo$3bo$2o2b3o!",
	},
	{
		Name: "Puffer train", Alias: "puffer", Category: Puffers, Credit: "Bill Gosper",
		About: "Two spaceships escort an engine that leaves a wide trail of smoke.",
		RLE:   "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
	},
	{
		Name: "Space rake", Alias: "rake", Category: Puffers,
		About: "Flies on and sends out a glider every 20 generations.",
		RLE: `11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$
11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!`,
	},
	{
		Name: "Switch engine seed", Category: Puffers, Credit: "Paul Callahan, 1997",
		About: "Ten cells, the fewest that can grow for ever. They lay a diagonal trail of blocks.",
		RLE:   "6bo$4bob2o$4bobo$4bo$2bo$obo!",
	},
	{
		Name: "Switch engine breeder", Alias: "breeder", Category: Breeders, Credit: "Helmut Postl, 1997",
		About: "A fleet that launches a block-laying engine every 80 generations, so the population grows with the square of time.",
		RLE: `58b2o5b4o$56b2ob2o3bo3bo$56b4o8bo$57b2o5bo2bo2$52b2o9bo$50b5o8b3o$50b2o4bo5bo3bo$50b2o5b5o
4bo$52b2o4b4obob2o$55b3ob2o3bo$61bobo$24b2o$22b2ob2o14bo$22b4o13b2o24b4o$23b2o15b2o22bo3bo$
18bo28b4o17bo$11b2o6b2o25bo3bo13bo2bo$7b4ob2o12bo23bo$7b6o11b2o20bo2bo9b2o$8b4o13b2o2b2o24b
4ob2o$29bobo23b6o$29bo26b4o5b4o$11bo52bo3bo$9b2o30b2o25bo$10b2o29bobo11bobo9bo$41bo22b2o$
54b2o$54b2o6b2o3b2o$54bo7bob3ob2o$54b2o7b6o$64b4o3$54b6o$53bo5bo$59bo$6bo46bo4bo$4bobo48b2o
$5b2o4$58b2o$49b4o4b4o$48bo3bo4b2ob2o$52bo6b2o$48bo2bo3$56b2o$56bobo$56bob2o$57b2o$57bo2$
15b4o$14bo3bo39b2o$18bo38b4o$14bo2bo22b2o15b2ob2o$39b4o16b2o$39b2ob2o$41b2o$48b6o$47bo5bo$
53bo4b2o$47bo4bo4b4o$49b2o6b2ob2o$59b2o$17b2o$16b4o32bo$16b2ob2o30b6o$18b2o30bo3b8o$51b2o8b
o$52b3o6bo$53b2o5bo$57b2o$47b4o$46b6o$46b4ob2o$50b2o5$26b2o$24b2ob2o$24b4o$25b2o3$70b4o$69b
6o$69b4ob2o$73b2o$27bo$27b2o$26bobo$79b6o$75b4o5bo$63bobo9b2obo5bo$63b2o10b2o2bo3bo$64bo16b
o$81b2o$80b4o$80b2ob2o$82b2o$71b6o$70bo5bo$63b2o11bo$62b4o4bo4bo$62b2ob2o5b2o7b2o$64b2o14b
4o$80b2ob2o$38b4o17b2o21b2o$37bo3bo16b2o$41bo$37bo2bo16b2o$79b2o$73b3o3bobo$70b3o6bob2o$70b
o9b2o$70b3o7bo3$48b4o29b2o$47b6o19b4o4b4o$47b4ob2o17bo3bo4b2ob2o$51b2o22bo6b2o$71bo2bo2$53b
o$8bo42bo3bob6o$8b2o40b3o3bo5bo$7bobo40bo5bo5bo$38bobo9bob2o3bo3bo$38b2o11b3o5bo$39bo19b2o$
58b4o$26bobo29b2ob2o$26b2o32b2o$27bo21b6o$48bo5bo$b6o34b2o11bo$o5bo33b4o4bo4bo$6bo33b2ob2o
5b2o7b2o$o4bo25b2o9b2o14b4o$2b2o27bobo24b2ob2o$16b4o11bo28b2o$15bo3bo$19bo$15bo2bo29b2o$47b
o2bo$42b3o13b2o$41bo2bo8bo5b2o$41b2ob2o3bo3bo4b2o$49bo4bo3bo$51bo2$59b2o$50b4o4b4o$49bo3bo
4b2ob2o$53bo6b2o$49bo2bo!`,
	},
	{
		Name: "Spacefiller", Category: Breeders, Credit: "Tim Coe",
		About: "Covers the plane with stripes, in all four directions.",
		RLE: `18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4b
o3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obo
b2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$
13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3b
o$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!`,
	},
	{
		Name: "Garden of Eden", Alias: "orphan", Category: GardensOfEden, Credit: "Marijn Heule, Christiaan Hartman, Kees Kwekkeboom and Alain Noels, 2013", //nolint:misspell // his name
		About: "No position leads to this one: it can only be a start.",
		RLE:   "bob3obo$2bobobo2bo$ob3o2b2o$bob5obo$o2bo2b4o$4o2bo2bo$ob5obo$b2o2b3obo$o2bobobo$2bob3obo!",
	},
}
