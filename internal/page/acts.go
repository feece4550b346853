package page

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/batondiff/batondiff/internal/incident"
)

var errReadOnly = errors.New("this page only reads a ledger; use the page of the running collector")

// act mutes, unmutes or resolves an incident, and leads back to where its form was.
func (h *Handler) act(r *http.Request) (view, error) {
	const maxFormBytes = 16 << 10
	if !h.links.live {
		return view{}, errReadOnly
	}
	r.Body = http.MaxBytesReader(nil, r.Body, maxFormBytes)
	if err := r.ParseForm(); err != nil {
		return view{}, badRequest{err}
	}
	in, err := h.change(r.PathValue("id"), r.PathValue("act"), r.PostForm.Get("reason"), r.PostForm.Get("until"))
	// Only a query is taken from the form, so that it cannot lead away from this page.
	if back, bad := url.ParseQuery(r.PostForm.Get("back")); bad == nil && r.PostForm.Has("back") {
		return view{redirect: with("/", back, "done", in.ID)}, err
	}
	return view{redirect: h.links.incident(in.ID)}, err
}

func (h *Handler) change(id, act, reason, until string) (incident.Incident, error) {
	switch act {
	case "mute":
		end, err := incident.ParseUntil(until, h.clock.Now())
		if err != nil {
			return incident.Incident{}, err
		}
		return h.incidents.Mute(id, reason, end)
	case "unmute":
		return h.incidents.Unmute(id)
	case "resolve":
		return h.incidents.Resolve(id, reason)
	}
	return incident.Incident{}, badRequest{fmt.Errorf("%.40q is neither mute, unmute nor resolve", act)}
}
