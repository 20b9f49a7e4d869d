package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
)

// checkpoint saves a long run now and then.
type checkpoint struct {
	path       string
	everySteps uint64 // one of these two is set
	everyTime  time.Duration
	last       time.Time
	saved      *uint64 // the generation in the file, once this run has written it
}

func addCheckpointFlags(cmd *cobra.Command) *checkpoint {
	c := &checkpoint{}
	cmd.Flags().StringVar(&c.path, "checkpoint", "",
		"save the world to this .npz `FILE` at intervals, when stopped, and at the end")
	cmd.Flags().Func("checkpoint-every", "that `INTERVAL`: a time such as 30s or 2h, or a number of steps (default 5m)", func(text string) error {
		c.everySteps, _ = parseCount(text) // each is 0 if the text is not of its kind
		if c.everyTime, _ = time.ParseDuration(text); c.everySteps == 0 && c.everyTime <= 0 {
			return errors.New("write a time such as 30s, 10m or 2h, or a number of steps above 0")
		}
		return nil
	})
	return c
}

func (c *checkpoint) check() error {
	hasInterval := c.everySteps > 0 || c.everyTime > 0
	switch {
	case c.path == "" && hasInterval:
		return errors.New("--checkpoint-every needs --checkpoint FILE.npz")
	case c.path == "":
		return nil
	case !hasInterval:
		c.everyTime = 5 * time.Minute
	}
	if format, _ := save.FormatOf(c.path); format.Ending != string(pattern.FormatNPZ) {
		return fmt.Errorf("a checkpoint must hold the whole world, so its name must end in .npz, and %q does not", c.path)
	}
	c.last = time.Now()
	_, err := save.Check(c.path)
	return err
}

// checkpointDue is asked after each batch, or only at the interval if that is in steps.
func (c *checkpoint) checkpointDue() bool {
	return c.everySteps > 0 || c.everyTime > 0 && time.Since(c.last) >= c.everyTime
}

// save writes the file unless it has this generation, and returns what to tell of that.
func (c *checkpoint) save(cmd *cobra.Command, world pattern.World, about pattern.About) (news string, err error) {
	generation := world.State().Generation
	if c.path == "" || c.saved != nil && *c.saved == generation {
		return "", nil
	}
	defer func() { c.last = time.Now() }()
	if err := saveWorld(cmd, c.path, world, about); err != nil {
		return "", err
	}
	c.saved = &generation
	return fmt.Sprintf("saved generation %d to %s", generation, c.path), nil
}
