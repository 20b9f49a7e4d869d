package cli

import (
	"context"
	"io"
)

// Run runs a command inside another program. It prints nothing and leaves signals alone.
func Run(ctx context.Context, args []string) error {
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	return root.ExecuteContext(ctx)
}
