package pattern

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// heading gathers what a text file says besides its cells.
type heading struct {
	Pattern
	savedRule    string      // from our own comment
	followsGolly bool        // that comment has gollysB0
	box          image.Point // of the rows that it promises
	commentBytes int
	script       script
	walled       bool                // cells that stood for a wall were dropped
	states       *[256]ruletext.Cell // set where the cells begin
}

// beginCells settles what the numbered states stand for.
func (h *heading) beginCells() {
	if h.states != nil {
		return
	}
	h.states = new(ruletext.States(cmp.Or(h.Rule, h.savedRule)))
	for _, cell := range h.states {
		if cell == ruletext.Fading {
			h.Fading++
		}
	}
}

// cellOf returns what a state stands for. A wall becomes empty.
func (h *heading) cellOf(state int) (ruletext.Cell, error) {
	switch {
	case state < len(h.states) && h.states[state] == ruletext.Wall:
		h.walled = true
		return ruletext.Empty, nil
	case state < len(h.states) && h.states[state] != ruletext.Invalid:
		return h.states[state], nil
	case h.Fading > 0:
		return ruletext.Invalid, beyondStates(state, h.Fading)
	}
	return ruletext.Invalid, fmt.Errorf("a cell has state %d, which the file's rule lacks "+
		"(in RLE, b is empty and o is alive)", state)
}

func beyondStates(state, fading int) error {
	return fmt.Errorf("a cell has state %d, and the rule has only the states 0 to %d", state, 1+fading)
}

// Comments beyond this size are dropped.
const maxCommentBytes = 1 << 20

func (h *heading) comment(text string) error {
	if settings, ours := strings.CutPrefix(strings.TrimSpace(text), "lifeplus rule="); ours {
		return h.settings("rule=" + settings)
	}
	h.script.scan(text)
	if h.commentBytes < maxCommentBytes {
		h.commentBytes += len(text) + 16
		h.Comments = append(h.Comments, printable(text))
	}
	return nil
}

// printable drops the control characters that a terminal would act on.
func printable(text string) string {
	return strings.Map(func(c rune) rune {
		if c != '\t' && unicode.IsControl(c) {
			return -1
		}
		return c
	}, text)
}

// hashLine splits "#C text" into its letter and its text. The letter is 0 for
// a line such as "# text" or "#Text".
func hashLine(line []byte) (letter byte, text string) {
	if len(line) == 2 || len(line) > 2 && line[1] != ' ' && (line[2] == ' ' || line[2] == '\t') {
		return line[1], string(line[min(3, len(line)):])
	}
	return 0, strings.TrimSpace(string(line[1:]))
}

// describe takes a # line that is a name, an author or a comment.
func (h *heading) describe(letter byte, text string) error {
	switch {
	case letter == 'N' && h.Name == "":
		h.Name = printable(strings.TrimSpace(text))
	case letter == 'O' && h.Author == "":
		h.Author = printable(strings.TrimSpace(text))
	default:
		return h.comment(text)
	}
	return nil
}

var settingSyntax = regexp.MustCompile(`(\w+)\s*=\s*((?:,\s*|\S)*)`)

// settings reads the key=value pairs of Golly's #CXRLE line or of our own comment.
func (h *heading) settings(text string) error {
	for _, m := range settingSyntax.FindAllStringSubmatch(text, 16) {
		if err := h.set(strings.ToLower(m[1]), m[2]); err != nil {
			return fmt.Errorf("%.60q: %w", m[0], err)
		}
	}
	return nil
}

func (h *heading) set(key, value string) (err error) {
	switch key {
	case "rule":
		h.savedRule = value
		_, err = ruletext.ParsePlain(value)
	case "size":
		h.Size, err = parsePair(value, "x")
	case "box":
		h.box, err = parsePair(value, "x")
	case "pos":
		h.Pos = new(image.Point)
		*h.Pos, err = parsePair(value, ",")
	case "edge":
		h.Edge = new(life.Edge)
		*h.Edge, err = life.ParseEdge(value)
	case "grows":
		h.Grows, err = engine.ParseGrowth(value)
	case "seed":
		h.Seed = new(uint64)
		if *h.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			err = fmt.Errorf("a seed is a whole number from 0 to %d", ^uint64(0))
		}
	case "b0":
		h.followsGolly = value == "golly"
	case "gen":
		h.setGeneration(value)
	}
	return err
}

// setGeneration is lenient, since Golly's generations have no limit.
func (h *heading) setGeneration(text string) {
	n, err := strconv.ParseUint(strings.ReplaceAll(strings.TrimSpace(text), ",", ""), 10, 56)
	if err != nil {
		n = 0
		h.note(fmt.Sprintf("the file's generation, %.40q, is not from 0 to 2^56-1 and is ignored", text))
	}
	h.Generation = n
}

func parsePair(text, separator string) (p image.Point, err error) {
	x, y, _ := strings.Cut(text, separator)
	if p.X, err = parseCoordinate(x); err != nil {
		return p, err
	}
	p.Y, err = parseCoordinate(y)
	return p, err
}

func parseCoordinate(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if n > maxCoordinate || n < -maxCoordinate {
		return 0, errTooFar
	}
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a whole number", text)
	}
	return n, nil
}

func (h *heading) note(text string) { h.Notes = append(h.Notes, text) }

// finish gives p all that was gathered.
func (h *heading) finish(p *Pattern, format string) {
	h.File, h.Format = p.File, format
	name, suffix := ruletext.Split(h.Rule)
	ours := h.refineHeader(name, suffix)
	h.Inverted = (!ours || h.followsGolly) && ruletext.GollyInverts(name, h.Generation)
	if h.Inverted && !ours {
		h.adviseInvert(invertedNote)
	}
	grid, _ := ruletext.ParseBounds(suffix)
	switch {
	case h.walled:
		h.Unrunnable = Unrunnable("it has walls (state 6), which kill their neighbors, and those are not supported")
	case !ours && h.script.command != "": // a world of ours may have kept the comment
		h.Unrunnable = Unrunnable("a LifeViewer script in it places cells or sets the rule (" +
			h.script.command + "), and scripts are not supported")
	case !ours && grid != nil && grid.Edge == life.Dead && ruletext.GollyInverts(name, 1):
		h.Unrunnable = Unrunnable("under B0, Golly fills the cells beyond a plane's edge too, " +
			"and that is not supported")
	}
	*p = h.Pattern
}

// refineHeader applies our own comment, but only while the header is still the
// one that we wrote beside it: other programs keep comments when they change the
// rule or the grid. It reports whether the rule is the comment's.
func (h *heading) refineHeader(name, suffix string) (ours bool) {
	header, err := ruletext.Parse(name)
	h.TwoColors = header.TwoColors
	if h.savedRule == "" {
		return false
	}
	saved, _ := ruletext.ParsePlain(h.savedRule) // checked when it was read
	written := ruletext.ForGolly(saved, h.TwoColors)
	ours = name == "" || err == nil && written == ruletext.ForGolly(header.Rule, h.TwoColors)
	if ours {
		h.Rule = strings.TrimSuffix(h.savedRule+":"+suffix, ":")
	} else {
		h.note(fmt.Sprintf("the header's rule no longer matches the comment's, %s, and wins", saved))
	}
	if suffix != "" && h.Edge != nil && !strings.EqualFold(gridOf(h.Size, *h.Edge, h.Grows), ":"+suffix) {
		h.Size, h.Edge, h.Grows = image.Point{}, nil, engine.Growth{}
	}
	return ours
}

// placeByCoordinates keeps the cells where the file's own coordinates put them,
// if it names the grid that they refer to.
func (p *Pattern) placeByCoordinates(live image.Rectangle) {
	if _, suffix := ruletext.Split(p.Rule); suffix != "" {
		p.Pos = &live.Min
	}
}

// settingsComment returns the comment that lets a text file resume a run.
func settingsComment(shape life.Shape, state engine.State) string {
	text := fmt.Sprintf("lifeplus rule=%s size=%dx%d edge=%s seed=%d",
		state.Rule(), shape.Width, shape.Height, shape.Edge, state.Seed)
	if state.Grows.Any() {
		text += " grows=" + state.Grows.String()
	}
	return text
}

// gridOf returns Golly's suffix for a world. An endless plane has none.
func gridOf(size image.Point, edge life.Edge, grows engine.Growth) string {
	if grows.X && grows.Y {
		return ""
	}
	if grows.X {
		size.X = 0
	}
	if grows.Y {
		size.Y = 0
	}
	return ruletext.Bounds{Size: size, Edge: edge}.String()
}

// gollysB0 ends our comment beside a header with B0. It says that the cells are
// inverted whenever Golly's would be. Beside a comment without it they never are.
func gollysB0(headerRule string) string {
	if strings.HasPrefix(headerRule, "B0") {
		return " b0=golly"
	}
	return ""
}
