package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math/bits"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
)

// node is a square of side 2^level in a macrocell's tree. Its extent is known
// from its children's, so nothing is expanded to measure a pattern.
type node struct {
	Extent
	level    int
	children [4]int   // NW, NE, SW, SE; 0 is empty
	filled   uint64   // of a leaf: cell (x, y) is bit 8y+x
	states   [4]uint8 // of a leaf of level 1
	used     bool
}

const maxLevel = 62

func readMacrocell(j job, src source, p *Pattern) error {
	m := &macrocell{nodes: make([]node, 1)}
	if err := src.lines(j, m.read); err != nil {
		return err
	}
	m.finish(p, "macrocell")
	last := len(m.nodes) - 1
	for i := 1; i < last; i++ {
		if !m.nodes[i].used && !m.timeline {
			return errors.New("the file is cut short: its last node leaves others unused")
		}
	}
	root := m.nodes[last]
	half := 1 << root.level / 2
	corner := image.Pt(-half, -half+1)
	e := Extent{root.Population, root.Fading, root.Live.Add(corner)}
	p.placeByCoordinates(e.Live)
	p.setRuns(e.Live, e, func(_ job, c *canvas) error {
		for c.top < e.Live.Max.Y {
			if err := m.paint(c, last, corner); err != nil {
				return err
			}
			if err := c.moveTo(c.bottom()); err != nil {
				return err
			}
		}
		return nil
	})
	return nil
}

type macrocell struct {
	heading
	nodes    []node
	timeline bool // it has a tree for each of several frames
}

func (m *macrocell) read(l *lines) (err error) {
	for err == nil && l.next() {
		var n node
		switch c := l.text[0]; {
		case l.continued || bytes.HasPrefix(l.text, []byte("[M2]")):
			continue
		case c == '#' || c == '!':
			err = m.hashLine(l)
			continue
		case len(m.nodes) > maxHeldItems:
			return fmt.Errorf("it is above the limit of %d nodes", maxHeldItems)
		case c == '.' || c == '*' || c == '$':
			n, err = parseLeaf(l.text)
		default:
			n, err = m.parseNode(string(l.text))
		}
		m.nodes = append(m.nodes, n)
	}
	return err
}

func (m *macrocell) hashLine(l *lines) error {
	m.timeline = m.timeline || bytes.HasPrefix(l.text, []byte("#FRAME"))
	switch letter, text := hashLine(l.text); letter {
	case 'R':
		m.Rule, m.RuleLine = strings.TrimSpace(text), l.number
	case 'G':
		m.setGeneration(text)
	default:
		return m.describe(letter, text)
	}
	return nil
}

func parseLeaf(text []byte) (node, error) {
	n := node{level: 3}
	x, y := 0, 0
	for i, c := range text {
		switch {
		case c == '$':
			x, y = 0, y+1
			continue
		case c != '.' && c != '*':
			return n, unexpected(text[i:], "a macrocell leaf")
		case x > 7 || y > 7:
			return n, errors.New("a leaf is larger than 8x8")
		case c == '*':
			n.set(run{x: x, y: y, n: 1})
		}
		x++
	}
	return n, nil
}

func (n *node) set(cell run) {
	n.filled |= 1 << (8*cell.y + cell.x)
	n.add(cell)
}

func (m *macrocell) parseNode(text string) (n node, err error) {
	fields := strings.Fields(text)
	var numbers [5]int
	for i := 0; i < len(numbers) && len(fields) == len(numbers) && err == nil; i++ {
		numbers[i], err = strconv.Atoi(fields[i])
	}
	if err != nil || len(fields) != len(numbers) || strings.Contains(text, "-") {
		return n, errors.New("expected a node: its level and the numbers of its four children")
	}
	if n.level = numbers[0]; n.level < 1 || n.level > maxLevel {
		return n, fmt.Errorf("level %d is outside the limits of 1 to %d", n.level, maxLevel)
	}
	for i, child := range numbers[1:] {
		if n.level == 1 {
			err = m.setState(&n, i, child)
		} else {
			err = m.adopt(&n, i, child)
		}
		if err != nil {
			break
		}
	}
	return n, err
}

// setState fills a quarter of a node of level 1, as rules of many states have them.
func (m *macrocell) setState(n *node, quarter, state int) error {
	m.beginCells()
	cell, err := m.cellOf(state)
	if err != nil || cell == ruletext.Empty {
		return err
	}
	n.states[quarter] = uint8(state)
	n.set(run{x: quarter & 1, y: quarter >> 1, n: 1}.as(cell, state))
	return nil
}

func (m *macrocell) adopt(n *node, quarter, number int) error {
	if number == 0 {
		return nil
	}
	if number >= len(m.nodes) {
		return fmt.Errorf("node %d is used before it is defined", number)
	}
	child := &m.nodes[number]
	if child.level != n.level-1 {
		return fmt.Errorf("a node of level %d has a child of level %d", n.level, child.level)
	}
	n.Population += child.Population
	n.Fading += child.Fading
	if n.Population < child.Population || n.Fading < child.Fading {
		return errTooMany
	}
	n.children[quarter], child.used = number, true
	n.Live = n.Live.Union(child.Live.Add(n.offset(quarter)))
	return nil
}

func (n *node) offset(quarter int) image.Point {
	return image.Pt(quarter&1, quarter>>1).Mul(1 << (n.level - 1))
}

// paint adds those cells of a node that lie in the canvas's current band.
func (m *macrocell) paint(c *canvas, number int, at image.Point) error {
	n := &m.nodes[number]
	top, bottom := max(n.Live.Min.Y, c.top-at.Y), min(n.Live.Max.Y, c.bottom()-at.Y)
	if top >= bottom {
		return nil
	}
	if n.filled == 0 {
		for quarter, child := range n.children {
			if err := m.paint(c, child, at.Add(n.offset(quarter))); err != nil {
				return err
			}
		}
		return nil
	}
	for rest := n.filled >> (8 * top) << (8 * top) & (1<<(8*bottom) - 1); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		cell := run{x: at.X + i&7, y: at.Y + i>>3, n: 1}
		if n.level == 1 {
			state := n.states[i>>2|i&1]
			cell = cell.as(m.states[state], int(state))
		}
		if err := c.add(cell); err != nil {
			return err
		}
	}
	return nil
}
