// Package laboratory draws the window's two panels on the question of order: the
// atlas, and the big world's regime with its mean-field map.
package laboratory
