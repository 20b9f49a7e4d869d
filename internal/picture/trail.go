package picture

import "image/color"

// TrailStops is the number of colors through which a trail runs.
const TrailStops = 6

// Among returns the palette for a world with so many fading states. If there are any, the live cells
// are paler, so that they lead their trails, and no cell has just died.
func (p Palette) Among(fading int) Palette {
	if fading == 0 {
		return p
	}
	pale := func(channel uint8) uint8 { return channel + uint8(int(255-channel)*int(p.Glare)/255) }
	for class, c := range p.X {
		p.X[class] = color.RGBA{pale(c.R), pale(c.G), pale(c.B), 255}
	}
	p.Died = color.RGBA{}
	return p
}

// Faded returns the color of a state from 2 up, in a world with so many fading states. Each has an
// equal stretch of the trail, and the color a third of the way along it. view.glsl does the same.
func (p Palette) Faded(state, fading int) color.RGBA {
	along, whole := (3*(state-2)+1)*(TrailStops-1), 3*fading
	from, to, part := p.Trail[along/whole], p.Trail[along/whole+1], along%whole
	return mix(from, to, part, whole)
}
