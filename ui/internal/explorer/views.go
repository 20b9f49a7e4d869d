package explorer

import "github.com/lifeplus/lifeplus/internal/picture"

// View is a way to color the cells.
type View struct {
	Name, About string
	Palette     picture.Palette
}

var views = []View{
	{"Two colors", "x in blue and o in orange, deeper with age.", picture.TwoColors()},
	{"Age", "Violet at birth, red from 255 steps on.", picture.Rainbow()},
	{"Age, color-blind", "Lighter with age, from blue to yellow.", picture.ColorBlind()},
	{"Recent change", "Births and deaths glow; what lasts is dim. Shows islands of order in chaos.", picture.RecentChange()},
	{"Plain", "Every live cell is white.", picture.Plain()},
}

// Views returns those that suit the world, the default first.
func (x *Explorer) Views() []View {
	if x.Status.Shape.TwoColors {
		return views
	}
	return views[1:]
}

func (x *Explorer) viewSetting() *string {
	if x.Status.Shape.TwoColors {
		return &x.Settings.TwoColorView
	}
	return &x.Settings.View
}

// View returns the one in use.
func (x *Explorer) View() View {
	for _, v := range x.Views() {
		if v.Name == *x.viewSetting() {
			return v
		}
	}
	return x.Views()[0]
}

// SetView chooses the view for worlds with as many colors as this one.
func (x *Explorer) SetView(v View) { *x.viewSetting() = v.Name }
