package discover

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// Held returns the search in a file that is about to be written, or nil if there is
// no such file or it is empty. A file of another kind is an error.
func Held(path string) (*Search, error) {
	if err := atomicfile.Check(path); err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil, nil
	}
	return Load(path)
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
