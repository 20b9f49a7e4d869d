package library

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
)

// Open reads the entry's pattern.
func (e Entry) Open(ctx context.Context) (*pattern.Pattern, error) {
	if e.Path != "" {
		return pattern.Open(ctx, e.Path, nil)
	}
	p, err := pattern.Parse(e.Name, e.RLE)
	if err != nil {
		return nil, err
	}
	p.About = pattern.About{Name: e.Name, Author: e.Credit, Comments: []string{e.About}}
	return p, nil
}
