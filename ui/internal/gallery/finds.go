package gallery

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/draw"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// StartOf returns a new world like that one, but large enough for its order to unfold.
func StartOf(w discover.World) start.Options {
	side := 512
	if w.Patch > 0 { // it would be a speck
		side = discover.LiveSide
	}
	return start.Options{
		Rule: ruletext.Of(w.Rule), Ages: new(true),
		Size: image.Pt(side, side), Patch: image.Pt(w.Patch, w.Patch),
	}
}

// OfFinds returns a section with an entry for each find. One with no name has its number on the contact sheet.
func OfFinds(title string, finds []discover.Find) Section {
	section := Section{Title: title, Empty: "This search has found nothing."}
	for i, f := range finds {
		about := cmp.Or(f.About, f.Kind.About()+"\n"+f.Rule.String())
		if f.Lasts == discover.Passing {
			about += "\nIts order passes with time."
		}
		section.Entries = append(section.Entries, Entry{
			Name:  cmp.Or(f.Name, fmt.Sprintf("%d: %s", i+1, discover.Word(f.Kind))),
			About: about,
			Start: StartOf(f.World), Steps: discover.Proof.Steps, Changes: true,
			Picture: func(ctx context.Context) (*image.RGBA, error) { return portrait(ctx, f.World) },
		})
	}
	return section
}

// portrait is the middle of a find's picture on the contact sheet. Ages would show nothing of a world that flips.
func portrait(ctx context.Context, w discover.World) (*image.RGBA, error) {
	host := machine.NewHost(machine.Options{})
	defer host.Close()
	runner := &lab.Runner{Host: host, Engine: engine.CPU}
	whole, err := discover.Portraits(ctx, runner, discover.Proof, []discover.World{w})
	if err != nil {
		return nil, err
	}
	middle := image.NewRGBA(image.Rect(0, 0, Side, Side))
	draw.Draw(middle, middle.Rect, whole[0], whole[0].Rect.Inset((discover.Proof.Side-Side)/2).Min, draw.Src)
	return middle, nil
}
