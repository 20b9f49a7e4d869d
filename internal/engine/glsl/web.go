package glsl

import (
	"fmt"
	"regexp"
	"strings"
)

// webBuffers is the number of draw buffers that WebGL 2 guarantees.
const webBuffers = 4

var (
	comments = regexp.MustCompile(`(?m)//.*$`)
	spacing  = regexp.MustCompile(`\s*\n\s*`)
	pasting  = regexp.MustCompile(`(?m)^#define UNROLL(_TO)?\(.*$`)
	unrolled = regexp.MustCompile(`UNROLL\((\w+), `)
)

// WebSource returns a fragment kernel's text in GLSL ES 3.00, for WebGL 2. It has no comments, since every web
// page carries it.
func (s Spec) WebSource() string {
	var out strings.Builder
	out.WriteString("#version 300 es\n")
	include(&out, "web")
	define(&out, "DRAWN", min(s.Outputs(), webBuffers))
	s.write(&out, "halves")
	text := pasting.ReplaceAllString(comments.ReplaceAllString(out.String(), ""), "")
	// The language has no ##, so the count of each UNROLL is pasted here.
	pasted := unrolled.ReplaceAllStringFunc(text, func(call string) string {
		count := unrolled.FindStringSubmatch(call)[1]
		if _, defined, found := strings.Cut(text, "#define "+count+" "); found {
			count, _, _ = strings.Cut(defined, "\n")
		}
		return fmt.Sprintf("UNROLL_%s(", count)
	})
	return spacing.ReplaceAllString(pasted, "\n")
}
