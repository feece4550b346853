package engine

import (
	"slices"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/record/secret"
)

// analyseForReview is analysis.Run, and leaves in r.review what the judge is to be asked, if anything.
func (e *Engine) analyseForReview(r *run, c *chain.Chain, closed bool) record.Chain {
	opts := e.opts.Analysis
	if e.opts.Judge == nil || !closed || r.loss != nil || r.published.Reviewed {
		return analysis.Run(c, closed, opts)
	}
	var pass *checks.Pass
	opts.Observe = func(p *checks.Pass) {
		if pass = p; e.opts.Analysis.Observe != nil {
			e.opts.Analysis.Observe(p)
		}
	}
	result := analysis.Run(c, closed, opts)
	if pass != nil {
		r.review = e.opts.Judge.Prepare(pass, result)
	}
	return result
}

// awaited is a run whose case is with the judge. The run may be released or joined in the meantime.
type awaited struct {
	run    *run
	tenant string
}

// submit hands over the case of a run that has just been summed up. Only a replay waits for room.
func (e *Engine) submit(r *run) {
	if c := r.review; c != nil && e.opts.Judge.Submit(c, e.replaying) {
		r.published.Reviewed = true
		e.awaited[c] = awaited{r, r.traces[0].Tenant}
	}
	if r.review = nil; !r.published.Reviewed {
		r.published.standing = nil
	}
}

// Reviews returns the records of the judge's new answers. Advance includes them.
func (e *Engine) Reviews() []record.Record {
	if e.opts.Judge == nil {
		return e.take()
	}
	for _, c := range e.opts.Judge.Closed() {
		a := e.awaited[c]
		delete(e.awaited, c)
		for a.run.joinedInto != nil {
			a.run = a.run.joinedInto
		}
		answers := record.Chain{Summary: record.Summary{Scores: c.Scores}, Findings: c.Findings}
		answers.Mask(new(secret.Known))
		p := &a.run.published
		for i, f := range c.Findings {
			c.Findings[i] = f.In(p.standing.ScopeOf(f.Agent))
		}
		e.emit(p.amend(c.Scores, e.opts.Analysis.Later(p.findings(), c.Findings)), a.tenant)
	}
	return e.take()
}

// amend adds the judge's answers to a chain, with a revision of its summary that counts them.
func (p *published) amend(scores []record.Score, findings []record.Finding) []record.Record {
	if len(scores)+len(findings) == 0 {
		return nil
	}
	p.Judged = append(p.Judged, findings...)
	p.Scores = append(p.Scores, scores...)
	c := record.Chain{Summary: *p.standing, Findings: findings}
	c.Supersedes = nil
	// A run that has just been joined has no one summary to revise. The next one will hold the scores.
	revised := len(p.Revisions) == 1 && len(p.ChainIDs) == 1 && p.revise(&c.Summary)
	return slices.DeleteFunc(c.Records(), func(r record.Record) bool { return r.Summary != nil && !revised })
}

func (p *published) findings() []record.Finding { return slices.Concat(p.Findings, p.Judged) }

// withScores adds a summary's scores to those of earlier revisions and of the judge, each once.
func (p *published) withScores(s *record.Summary) {
	for _, score := range s.Scores {
		if !slices.ContainsFunc(p.Scores, func(known record.Score) bool { return known.ID == score.ID }) {
			p.Scores = append(p.Scores, score)
		}
	}
	s.Scores = slices.Clone(p.Scores)
}

// countScores returns the ids of the scores that no revision has counted yet.
func (p *published) countScores() (ids []string) {
	for _, score := range p.Scores {
		if !slices.Contains(p.Counted, score.ID) {
			ids = append(ids, score.ID)
		}
	}
	p.Counted = append(p.Counted, ids...)
	return ids
}
