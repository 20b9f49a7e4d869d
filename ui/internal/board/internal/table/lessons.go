package table

import (
	"fmt"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

// A lesson is a real game, with words for each move of one line.
type lesson struct {
	title, start string
	steps        []step
	moral        string
}

// A step has words for before its move is tried, and for while it is pending.
type step struct {
	move         game.Move
	before, then string
}

func square(name string) game.Square { return game.SquareAt(int(name[0]-'a'), int(name[1]-'1')) }

var lessons = []lesson{{
	title: "A generation",
	start: "b7 d4 d5 e4",
	steps: []step{{
		before: "After each of your moves the counters live one generation. See one without a move: press Pass.",
		then: "A counter needs two or three neighbors, so b7 will die (–). An empty square with exactly three " +
			"gets a counter, so one will be born on e5 (+). Press Next generation.",
	}},
	moral: "This block never changes again. Such a position is a standard, and reaching one wins. " +
		"Its weight is its four counters.",
}, {
	title: "A move",
	start: "c4 c5 d4 d5 e4",
	steps: []step{{
		move:   game.Move{Kind: game.Add, Square: square("e5")},
		before: "A heavier standard is better. Your move adds or removes one counter. Click the marked square, e5.",
		then: "Nothing is played yet, so you can try any square. Here the two in the middle will die of crowding, " +
			"and two will be born. Click e5 again to play it.",
	}},
	moral: "A beehive, of weight 6. The game ends at the first standard, so steer past the light ones.",
}, {
	title: "Two colors",
	start: record.Opening,
	steps: []step{{
		move: game.Move{Kind: game.Add, Color: game.X, Square: square("c3")},
		before: "This is Shcheglov's first game. Both colors must live on. " +
			"A click adds the scarcer one: add an x on c3.",
		then: "A newborn takes the color of most of its three parents. Click c3 again.",
	}, {
		move:   game.Move{Kind: game.Remove, Color: game.O, Square: square("f4")},
		before: "A click on a counter removes it. Remove the o on f4.",
		then:   "Look at what the births and deaths will leave, and click f4 again.",
	}},
	moral: "Two blocks, of weight 8, and no two moves do better. That is the whole game. Now find a move yourself.",
}}

// Lesson is what the coach says just now.
type Lesson struct {
	Title, Text string
	Move        game.Move // the one to make; a pass if no square is meant
	Done, Last  bool
}

// StartLesson puts a lesson on the table, by its number from 1.
func (t *Table) StartLesson(number int) {
	t.Paste(lessons[number-1].start)
	t.lesson, t.Newcomer = number, false
}

// NextLesson goes on, after the last one to the first puzzle.
func (t *Table) NextLesson() {
	if t.lesson < len(lessons) {
		t.StartLesson(t.lesson + 1)
		return
	}
	t.Paste(puzzle.All()[0].Record())
}

// LeaveLessons sends the coach away, and leaves the game as it is.
func (t *Table) LeaveLessons() { t.lesson, t.Newcomer = 0, false }

// Lesson returns the coach's words for the position, if a lesson is on. They
// follow from the board alone, so any move, undo or look back is allowed.
func (t *Table) Lesson() (now Lesson, taught bool) {
	if t.lesson == 0 {
		return now, false
	}
	l, played := lessons[t.lesson-1], t.Game().At.Line()
	now.Title = fmt.Sprintf("Lesson %d of %d: %s", t.lesson, len(lessons), l.title)
	now.Last = t.lesson == len(lessons)
	for i, m := range played {
		if m != l.steps[i].move { // the line ends the game, so no longer one agrees with it
			now.Text = "That is a game of your own. Play it on, or press Undo to get back to the lesson."
			return now, true
		}
	}
	if len(played) == len(l.steps) {
		now.Text, now.Done = l.moral, true
		return now, true
	}
	s := l.steps[len(played)]
	if now.Text, now.Move = s.before, s.move; t.Pending != nil && t.Pending.Move == s.move {
		now.Text = s.then
	}
	return now, true
}
