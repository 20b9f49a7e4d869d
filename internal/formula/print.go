package formula

// precedence is how tightly an operator binds.
type precedence int

const (
	sums precedence = iota
	products
	signs
	powers
	atoms
)

// print writes the node with only the parentheses that keep its meaning, where
// the place around it asks for at least this precedence.
func (n *node) print(knobs []string, least precedence) string {
	infix := func(left, right precedence) string {
		return n.left.print(knobs, left) + string(rune(n.operator)) + n.right.print(knobs, right)
	}
	text, own := "", atoms
	switch n.operator {
	case number:
		text = Print(n.number)
	case knob:
		text = knobs[n.knob]
	case exp:
		text = "exp(" + n.left.print(knobs, sums) + ")"
	case negate:
		text, own = "-"+n.left.print(knobs, signs), signs
	case power:
		text, own = infix(atoms, signs), powers
	case multiply, divide:
		text, own = infix(products, signs), products
	default:
		text, own = infix(sums, products), sums
	}
	if own < least {
		return "(" + text + ")"
	}
	return text
}
