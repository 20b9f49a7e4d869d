// Package knobs gives the knobs of a rule their values, which may change with place and time.
//
// A knob is a name in a rule's formulas, such as the a of B3=a/S23. Its Setting is one value, a range that lies
// across or up the world, or a ramp through time. A Recipe is a rule with a setting for each knob: what a user types.
//
// A Plan is a recipe that has been checked and laid on a world of some size. The world is cut into squares called
// plots, and the plan gives each plot a rule without knobs at each generation. Plots may also be painted with
// rules of their own. Every world has a plan; the simplest is a Plain one, of a rule without knobs.
//
// A plan can have billions of chances, so whole boxes of them are checked at once, with floats that are rounded
// outward. A threshold comes from such bounds only where they prove what the decimal result is.
//
// Engines follow a plan Stage by Stage. A stage has the thresholds for some generations in which no ramp moves.
// docs/model.md has the exact definition.
package knobs
