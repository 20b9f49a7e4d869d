package page

// WithModules returns a script after the modules that it imports, as a page would have them.
func WithModules(script string, names ...string) string {
	return joined(names...) + unneeded.ReplaceAllString(script, "")
}
