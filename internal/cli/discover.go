package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

type discoverCommand struct {
	plan         discover.Plan
	neighborhood *life.Neighborhood
	seed         *uint64
	shard        sweep.Shard
	runner       *lab.Runner
	*findOutputs
}

func newDiscover() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "discover --out FILE.csv",
		Short: "Search for rules in which order arises",
		Long: `Try many rules on small worlds, keep the best of each kind of behavior, and mutate
those. It finds frozen patches in chaos, movers, labyrinths, lattices, domains and
colonies. A find must hold on another seed and a larger world, and is then rounded.

--out gets a row for each find, and opens in the window as a gallery. After an
interruption or a kill, the same command resumes. Finds are the same on every engine.`,
		Example: `  lifeplus discover --tries 10000 --seed 1 --out finds.csv --sheet finds.png
  lifeplus discover --near Life --tries 2000 --out near.csv
  lifeplus discover --neighborhood H --out hexagonal.csv
  lifeplus discover --tries 80000 --seed 1 --shard 3/8 --out search3.csv`,
		Args: noArguments,
	}
	c, flags := &discoverCommand{plan: discover.Plan{Tries: 10_000}, shard: sweep.Whole()}, cmd.Flags()
	flags.SortFlags = false
	flags.Func("tries", "the rules `N` to try (default 10000)", into(&c.plan.Tries, countFrom(1, discover.MostTries)))
	flags.Func("seed", "the seed `N` of the search (default a fresh one)", intoNew(&c.seed, parseCount))
	flags.Func("near", "change at most four chances of this `RULE`", intoNew(&c.plan.Near, parsePlainRule))
	addNeighborhoodFlag(cmd, &c.neighborhood)
	flags.Func("shard", "run only part `I/N`, I from 1 to N, for 'discover merge' to join",
		into(&c.shard, sweep.ParseShard))
	c.findOutputs = addFindOutputFlags(cmd)
	c.runner = addRunnerFlags(cmd)
	cmd.RunE = c.run
	cmd.AddCommand(newDiscoverMerge(), newCensus(), newExplain())
	return cmd
}

func parsePlainRule(text string) (knobs.Family, error) {
	spec, err := ruletext.ParseAny(text)
	return knobs.FamilyOfSpec(spec), err
}

func addNeighborhoodFlag(cmd *cobra.Command, n **life.Neighborhood) {
	const usage = "the `NEIGHBORS`: Moore, V, H, or W and eight weights (default Moore)"
	cmd.Flags().Func("neighborhood", usage, intoNew(n, parseNeighborhood))
}

func parseNeighborhood(text string) (life.Neighborhood, error) {
	switch text = strings.TrimPrefix(strings.ToUpper(strings.TrimSpace(text)), "/"); {
	case text == "MOORE" || text == "M":
		return life.Neighborhood{}, nil
	case text == "V":
		return life.VonNeumann(), nil
	case text == "H":
		return life.Hexagonal(), nil
	case strings.HasPrefix(text, "W"):
		r, err := life.ParseRule("B/S/" + text)
		return r.Neighborhood, err
	}
	return life.Neighborhood{}, errors.New("write Moore, V, H, or weights like W0.7,1,0.7,1,1,0.7,1,0.7")
}

// completePlan fills in what no single flag decides, but for the seed.
func (c *discoverCommand) completePlan() error {
	p := &c.plan
	if p.Near != nil {
		p.Neighborhood = p.Near.Neighborhood()
	}
	p.Neighborhood = *cmp.Or(c.neighborhood, &p.Neighborhood)
	switch {
	case p.Near != nil && p.Near.Neighborhood() != p.Neighborhood:
		return errors.New("--near has another neighborhood: write it as a suffix of that rule, as in B2/S34H")
	case c.out == "":
		return errors.New("say where the finds go, as in --out finds.csv")
	case c.shard.Count > 1 && c.seed == nil:
		return errors.New("--shard needs --seed, the same for every shard")
	case c.shard.Count > 1 && c.sheet != "":
		return errors.New("a shard has only some of the finds: give --sheet to 'lifeplus discover merge'")
	}
	return c.check()
}

// open returns the search that --out holds, or a new one.
func (c *discoverCommand) open() (*discover.Search, error) {
	if err := c.completePlan(); err != nil {
		return nil, err
	}
	held, err := discover.Held(c.out)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another --out", err)
	}
	if held == nil {
		c.plan.Seed = *cmp.Or(c.seed, new(freshSeed()))
		return &discover.Search{Plan: c.plan, Shard: c.shard}, nil
	}
	if c.plan.Seed = *cmp.Or(c.seed, &held.Seed); !held.Same(&c.plan) || held.Shard != c.shard {
		return nil, fmt.Errorf("%s holds another search, with %s --shard %s; repeat those, or choose another --out",
			c.out, &held.Plan, held.Shard)
	}
	return held, nil
}

func (c *discoverCommand) run(cmd *cobra.Command, _ []string) error {
	search, err := c.open()
	if err != nil {
		return badInput(err)
	}
	if err := openRunner(cmd, c.runner); err != nil {
		return err
	}
	defer c.runner.Host.Close()
	if search.Finished {
		note(cmd, c.out+" has the whole search already")
	} else if err := c.search(cmd, search); err != nil {
		return err
	}
	return c.report(cmd, c.runner, search)
}

func (c *discoverCommand) search(cmd *cobra.Command, s *discover.Search) error {
	text := fmt.Sprint("searching with ", &s.Plan)
	if s.Done > 0 {
		text += fmt.Sprintf("; %s has %d of %d strands already", c.out, s.Done, s.Total())
	}
	if s.Total() == 0 {
		text += fmt.Sprintf("; this shard is idle, since tries are shared out by the %d", discover.StrandTries)
	}
	note(cmd, text)
	if err := s.Save(c.out); err != nil { // so that another search finds the name taken
		return err
	}
	bar, saved := newProgress(cmd, "searching"), time.Now()
	defer bar.close()
	err := s.Run(cmd.Context(), c.runner, func(done float64) error {
		bar.label = fmt.Sprintf("searching, %d found", len(s.Finds))
		if bar.set(done); time.Since(saved) < 2*time.Second {
			return nil
		}
		saved = time.Now()
		return s.Save(c.out)
	})
	if saveErr := s.Save(c.out); saveErr != nil || err == nil {
		return saveErr
	}
	return fmt.Errorf("%w; %s has the %d found so far, and the same command resumes", err, c.out, len(s.Finds))
}
