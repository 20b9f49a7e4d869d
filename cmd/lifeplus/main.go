// Command lifeplus runs stochastic Life, in a window or headless.
package main

import (
	"os"

	"github.com/lifeplus/lifeplus/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
