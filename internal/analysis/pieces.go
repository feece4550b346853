package analysis

import (
	"slices"
	"strings"

	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

const (
	// A piece is a sentence's first or last words, which stay the same when a store puts a label at its other end.
	pieceTokens, pieceTopics = 7, 3
	maxGave, maxGot          = 8, 64
)

// pieces returns keyed hashes of the prose that a call gave to a tool, and of what it got back. They let history know
// a shared store by its behaviour. What only passes through the call, or came from another tool, is neither.
func (w *writer) pieces(t *diff.Turn, e diff.Entry) (gave, got []string) {
	if slices.ContainsFunc(w.uses[t], func(u sharedmem.Use) bool { return u.Call == e.Call }) || w.Failed(e.Call) {
		return nil, nil
	}
	if !e.Verb.Looks {
		gave = w.given(t, e)
	}
	for _, piece := range piecesOf(w.Read(e.Call.Result), maxGot) {
		if !strings.Contains(e.Text, piece) {
			got = append(got, w.short(piece))
		}
	}
	return gave, got
}

// given returns the pieces of a call's arguments that no earlier result held.
func (w *writer) given(t *diff.Turn, e diff.Entry) (gave []string) {
	latest := t.Saw.Messages.Docs[max(0, len(t.Saw.Messages.Docs)-maxToolCalls):]
	for _, piece := range piecesOf(e.Doc, maxGave) {
		copied := slices.ContainsFunc(latest, func(d *facts.Doc) bool {
			source := w.SourceOf(d)
			return source.Origin == diff.Tool && source.Entry.Time.Before(e.Time) && strings.Contains(d.Text, piece)
		})
		if !copied {
			gave = append(gave, w.short(piece))
		}
	}
	return gave
}

func (w *writer) short(piece string) string { return w.sum(piece)[:12] }

// piecesOf starts at the end, where a list of notes has its newest.
func piecesOf(d *facts.Doc, most int) (pieces []string) {
	for i := len(d.Statements) - 1; i >= 0 && len(pieces) < most; i-- {
		s := &d.Statements[i]
		if len(s.Tokens) < pieceTokens || s.Tags.Has(facts.Code) {
			continue
		}
		for _, end := range [...][]facts.Token{s.Tokens[:pieceTokens], s.Tokens[len(s.Tokens)-pieceTokens:]} {
			if piece := s.Quote(end...); facts.CountTopical(end) >= pieceTopics && !slices.Contains(pieces, piece) {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}
