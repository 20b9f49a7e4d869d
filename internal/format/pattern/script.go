package pattern

import (
	"regexp"
	"strings"
)

// script looks through the LifeViewer commands that a text has between [[ and ]].
type script struct {
	open    bool
	command string // the first that changes the cells or the rule
}

var scriptWords = regexp.MustCompile(`"[^"]*"|\[\[|\]\]|\w+`)

func (s *script) scan(line string) {
	if s.command != "" || !s.open && !strings.Contains(line, "[[") {
		return
	}
	for _, word := range scriptWords.FindAllString(line, -1) {
		switch word {
		case "[[", "]]":
			s.open = word == "[["
		case "PASTE", "RANDOMIZE", "RULE":
			if s.open {
				s.command = word
				return
			}
		}
	}
}
