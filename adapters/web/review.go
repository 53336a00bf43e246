package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/site"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/adapters/web/internal/page"
	"lolbot/game"
	"lolbot/game/match"
)

// matchAt names one revision of a match.
type matchAt struct {
	id       match.ID
	revision int
}

// review shows a finished match at a step, or after a line of other moves from there. Both are in the query.
func (a *Adapter) review(v *visit) (page.Page, error) {
	m, seat, err := a.matchOf(v)
	if err != nil {
		return page.Page{}, err
	} else if m.Phase != match.Finished || !present.CanReview(m) {
		return a.leadTo(v, m.ID)
	}
	path, _ := a.kit.Site.Game(v.Context(), m.ID) // its address has been read, so the key is known
	steps := present.StepsOf(m)
	at, _ := strconv.Atoi(v.Form.Get("at")) // 0 is as good as any
	at, line := rejoin(steps, min(max(at, 0), len(steps)-1), movesIn(v.Form.Get("line")))
	step := steps[at]

	var verdicts []present.Verdict
	var sheet present.Sheet
	var unjudged, illegal error
	err = a.guard.Think(v.Context(), func() {
		verdicts, unjudged = a.verdictsOn(v, m)
		sheet, illegal = a.kit.Painter.SheetAt(step, line, seatOf(step.Game, v.user()))
	})
	if err := cmp.Or(err, unjudged); err != nil {
		return page.Page{}, err
	} else if illegal != nil {
		return page.Page{}, errNoPage
	}

	r := page.Review{Table: tableOf(sheet, path, seat), Game: path, At: at, Steps: marksOf(steps, verdicts, path, at)}
	if r.Board != nil {
		r.Board.Field, r.Board.Prefix = "line", wordsOf(line)+" "
	}
	for _, sitter := range sheet.Sitters {
		if sitter.ToMove && sheet.Position.Valued {
			r.TryMoves = text.Sentences(sayToMove.With(sitter.Name), sayTryMoves.With())
		}
	}
	if line != nil {
		r.Verdict, r.Previous = sayOtherLine.With(), stepPath(path, at)+"&line="+site.Path(strings.ReplaceAll(wordsOf(line[:len(line)-1]), " ", "+"))
		r.Return = stepPath(path, at)
	} else {
		r.Verdict, r.Previous, r.Next = verdicts[at].Text, neighbour(path, steps, at-1), neighbour(path, steps, at+1)
		r.Controls = a.secondTry(v, step, verdicts[at])
	}
	place := sayMoveOf.With(text.Int(step.Played-step.Game.Opening), text.Int(len(step.Game.Moves)-step.Game.Opening))
	r.Terms = text.Join(" · ", r.Terms, place)
	said := text.Lines(place, sheet.News, r.Verdict, sheet.Status)
	return page.Page{Title: sheet.Title, Tab: labelReview.With(), Path: path + "/review", Back: path, Said: said, Body: r}, nil
}

func movesIn(words string) (moves []game.Move) {
	for word := range strings.FieldsSeq(words) {
		moves = append(moves, game.Move(word))
	}
	return moves
}

func wordsOf(moves []game.Move) (words string) {
	for _, move := range moves {
		words += " " + string(move)
	}
	return strings.TrimSpace(words)
}

// rejoin follows the game for as long as a line does.
func rejoin(steps []present.Step, at int, line []game.Move) (int, []game.Move) {
	for ; len(line) > 0; at, line = at+1, line[1:] {
		if s := steps[at]; s.Played == len(s.Game.Moves) || s.Game.Moves[s.Played] != line[0] {
			return at, line
		}
	}
	return at, nil
}

func neighbour(game site.Path, steps []present.Step, at int) site.Path {
	if at < 0 || at >= len(steps) {
		return ""
	}
	return stepPath(game, at)
}

// verdictsOn has one for each step of a match. They are kept, since each step would ask again.
func (a *Adapter) verdictsOn(v *visit, m match.Match) (all []present.Verdict, err error) {
	key := matchAt{m.ID, m.Revision}
	if known, ok := a.verdicts.Get(key); ok {
		return known, nil
	}
	if first, isDuel := m.FirstGame(); isDuel {
		all, err = a.kit.Painter.Verdicts(v.Context(), first)
	}
	last, failure := a.kit.Painter.Verdicts(v.Context(), m)
	if all, err = slices.Concat(all, last), cmp.Or(err, failure); err == nil {
		a.verdicts.Add(key, all)
	}
	return all, err
}

func marksOf(steps []present.Step, verdicts []present.Verdict, game site.Path, at int) (marks []page.Step) {
	for i, s := range steps {
		marks = append(marks, page.Step{Move: s.Played - s.Game.Opening, Path: stepPath(game, i), Mistake: verdicts[i].Mistake, Current: i == at})
	}
	return marks
}

// secondTry offers a player what the features have for someone who has seen a mistake.
func (a *Adapter) secondTry(v *visit, step present.Step, verdict present.Verdict) [][]page.Control {
	if !verdict.Mistake || seatOf(step.Game, v.user()) == game.Onlooker {
		return nil
	}
	return controlsOf("", []view.Pad{view.PadOf(a.kit.Sequels(v.Context(), v.person(), step.Game, step.Played)...)}, nil)
}
