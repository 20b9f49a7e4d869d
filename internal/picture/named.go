package picture

// Named is a look that has a name.
type Named struct {
	Look
	About   string
	palette Palette
}

// Looks returns those that have names, the default first.
func Looks() []Named { return named[:len(named):len(named)] }

var named = []Named{
	name("rainbow", "Violet at birth, and red from an age of 255.", Rainbow()),
	name("ember", "Born white-hot, a cell cools to deep red.",
		shades(0x0d0607, 0xfff6d8, 0xffd060, 0xff9428, 0xf0541e, 0xc02c30, 0x8c1c3c).
			trailing(120, 0xff9a30, 0xe85420, 0xa82430, 0x641438, 0x380c28, 0x1a0812)),
	name("lagoon", "Foam on the young, deep water on the old.",
		shades(0x03121e, 0xf0fffa, 0x9cf5dc, 0x3cd8c8, 0x18a8c0, 0x1878b4, 0x2458a4).
			trailing(120, 0x48e0d0, 0x18a8c4, 0x146ca4, 0x104478, 0x0a284c, 0x05182a)),
	name("aurora", "Green light that ages through blue to magenta.",
		shades(0x080820, 0xe4ffc0, 0x60f8a0, 0x28d0d0, 0x5888f8, 0xa060f0, 0xf060c0).
			trailing(150, 0x50f0a0, 0x20b8c0, 0x4060d0, 0x5c2ca0, 0x381460, 0x140c30)),
	name("orchid", "Peach and rose on plum.",
		shades(0x180a20, 0xfff0d8, 0xffc090, 0xff8088, 0xe050a0, 0xa048c0, 0x6c50c8).
			trailing(130, 0xffa080, 0xf05890, 0xa83098, 0x682078, 0x3c144c, 0x220c2c)),
	name("gold", "Sparks of ice on navy, and gold for what lasts.",
		shades(0x0a1024, 0xa8d0ff, 0x6890d8, 0x8888a8, 0xc89858, 0xf0b848, 0xffe090).
			trailing(200, 0xffd070, 0xd89038, 0x8c5838, 0x4c3840, 0x242440, 0x10162c)),
	name("paper", "Red ink that dries to blue-black, on cream. For print and bright rooms.",
		shades(0xf7f1e3, 0xe0452c, 0xc83c48, 0x84386c, 0x384880, 0x1c2c54, 0x141c34).
			trailing(0, 0x385890, 0x6088b0, 0x94b4c4, 0xc0d0d0, 0xdce0d8, 0xeeeadf)),
	name("blueprint", "White lines on blue, and amber for the young.",
		shades(0x103c80, 0xffc850, 0xffe8b0, 0xe8f4ff, 0xffffff, 0xffffff).
			trailing(0, 0xd8ecff, 0x98c4f4, 0x6498dc, 0x3c70bc, 0x24549c, 0x164488)),
	name("color-blind", "Lighter with age, from blue to yellow.",
		shades(0x000000, 0x4868e8, 0x58a0e4, 0xe1be3c, 0xffffc8).
			trailing(210, 0xf0d050, 0x60a8e0, 0x3068c8, 0x204090, 0x142458, 0x080e24)),
	name("plain", "Every live cell is white.", Plain()),
	name("two-colors", "x in blue and o in orange: the default in a world of two colors.", TwoColors()),
	name("change", "Births and deaths glow, and what lasts is dim.", change()),
	name("trails", "What moves leaves a trail. NAME+trails adds one to any palette.", comet()),
	name("restless", "Blue is frozen or repeats every two steps; orange is restless.", restless()),
}

func name(name, about string, p Palette) Named { return Named{Look{colors: name}, about, p} }

func change() Palette {
	const settled = 0x24488c
	p := shades(0x000000, 0xffec8c, 0xf0aa50, 0xaa7864, 0x5a5a7d, settled, settled, settled, settled, settled, settled).
		trailing(90, 0xffa030, 0xf05820, 0xb82830, 0x701840, 0x380e34, 0x140818)
	p.Died = rgb(0xbe3228)
	return p
}

func comet() Palette {
	p := shades(0x04040e, 0xffffff, 0xe0f8ff, 0xffe8b0, 0xffc060).
		trailing(0, 0x40d8ff, 0x2880f0, 0x4840c8, 0x48208c, 0x281050, 0x0c081c)
	p.Past = Trails
	return p
}

// restless has the colors of frozen cells, for whoever cannot know the past.
func restless() Palette {
	p := shades(0x0a1022, 0x60a5eb)
	p.Past = Restless
	return p
}
