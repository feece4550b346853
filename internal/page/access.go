package page

import (
	"net/http"

	"github.com/batondiff/batondiff/internal/endpoint"
)

// DefaultEndpoint is where the page is served unless the user says otherwise.
const DefaultEndpoint = "localhost:4319"

// protect lets in only those who may see the page, and keeps other sites from showing it.
func protect(token string, next http.Handler) http.Handler {
	next = endpoint.Restrict(token, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy+"; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		// With "no-referrer" a form's Origin is "null", and over plain HTTP nothing else tells our own forms from others'.
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
