// Command program has only what the window's has of package discrete.
package main

import _ "github.com/lifeplus/lifeplus/ui/internal/discrete"

func main() {}
