// Package endpoint holds the rules for addresses that the user gave. Our servers answer this machine, or whoever
// has the token. Calls to a judge or a webhook go only where the user said.
package endpoint

import (
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// Check refuses to serve anyone who asks from beyond this machine.
func Check(endpoint, token string) error {
	host, _, err := net.SplitHostPort(endpoint)
	if err != nil {
		return fmt.Errorf("the endpoint %q is not a host and a port, such as localhost:8080", endpoint)
	}
	if token == "" && !isLoopback(host) {
		return fmt.Errorf("the endpoint %q can be reached from other machines, so it needs a token", endpoint)
	}
	return nil
}

func isLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || (err == nil && addr.IsLoopback())
}

// Restrict lets in those who have the token. Where there is none it checks the Host header,
// since any web site can point a name of its own at this machine. No other site may send a write.
func Restrict(token string, next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case token == "" && !isLoopback((&url.URL{Host: r.Host}).Hostname()):
			http.Error(w, "This server answers only as localhost. Give it a token to use another name.", http.StatusForbidden)
		case token != "" && subtle.ConstantTimeCompare([]byte(offered(r)), []byte(token)) != 1:
			w.Header().Set("WWW-Authenticate", `Basic realm="batondiff", charset="UTF-8"`)
			http.Error(w, "Give the token as a bearer token, or as the password with any user name.", http.StatusUnauthorized)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func offered(r *http.Request) string {
	if _, password, ok := r.BasicAuth(); ok {
		return password
	}
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}
