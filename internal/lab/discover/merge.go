package discover

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// MergeFor is Merge for a file, if out names one, which it claims for the job and does not write yet.
// It refuses one that holds a shard or another search, which may have taken hours.
func MergeFor(job *claim.Job, out string, paths []string) (*Search, error) {
	merged, err := Merge(paths)
	if err != nil {
		return nil, err
	}
	return merged, takeFinds(job, out, func(held *Search) error {
		switch {
		case !held.Same(&merged.Plan) || held.Shard != merged.Shard:
			return fmt.Errorf("%s holds a shard or another search", out)
		case held.Finished && !slices.EqualFunc(held.Finds, merged.Finds, keptIn):
			return fmt.Errorf("%s holds this search with other finds or labels", out)
		case !merged.Finished && held.Done > merged.Done:
			return fmt.Errorf("%s holds more of this search", out)
		}
		merged.remarks.adopt(held.remarks)
		merged.lossy = held.lossy || !held.Finished && slices.ContainsFunc(held.Finds, held.isRemarked)
		return nil
	})
}

// keptIn reports whether the merged find has all that the held one has.
func keptIn(held, merged Find) bool {
	held.Lasts = cmp.Or(held.Lasts, merged.Lasts)
	return held == merged
}

// Merge joins all shards of a plan into what one search would have found. One
// unsharded file is returned as it is, finished or not.
func Merge(paths []string) (*Search, error) {
	var merged *Search
	var count uint64
	pathOf := map[uint64]string{}
	for _, path := range paths {
		s, err := Load(path)
		if err != nil || len(paths) == 1 && s.Shard == sweep.Whole() {
			return s, err
		}
		if merged == nil {
			merged = &Search{Plan: s.Plan, Shard: sweep.Whole(), Done: s.Strands(), Finished: true}
			count = s.Shard.Count
		}
		switch other, repeated := pathOf[s.Shard.Number]; {
		case !s.Same(&merged.Plan) || s.Shard.Count != count:
			return nil, fmt.Errorf("%s is from another search than %s: it is shard %s of %s",
				path, paths[0], s.Shard, &s.Plan)
		case repeated:
			return nil, fmt.Errorf("shard %s is repeated: %s and %s both have it", s.Shard, other, path)
		case !s.Finished:
			return nil, fmt.Errorf("%s: shard %s is unfinished; the command that began it resumes", path, s.Shard)
		}
		pathOf[s.Shard.Number] = path
		merged.remarks.adopt(s.remarks)
		for _, f := range s.Finds {
			merged.offer(f)
		}
	}
	for number := uint64(1); number <= count; number++ {
		if pathOf[number] == "" {
			return nil, fmt.Errorf("shard %d/%d is absent", number, count)
		}
	}
	return merged, nil
}
