package endpoint

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// IsAddress reports whether text is an http:// or https:// URL.
func IsAddress(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// NoRedirects is a client's CheckRedirect. Content goes only where the user said, and a redirect
// would turn a POST into a GET whose success means nothing.
func NoRedirects(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// WithoutAddress takes the URL out of a client's error, since its path or query may be a secret.
func WithoutAddress(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}

// Passing reports whether a refusal with this status is worth another try.
func Passing(status int) bool {
	return status >= http.StatusInternalServerError || status == http.StatusRequestTimeout || status == http.StatusTooManyRequests
}

// RetryAfter returns how long a response asks to be left alone, or zero.
func RetryAfter(response *http.Response, now time.Time) time.Duration {
	after := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(after, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(after); err == nil {
		return date.Sub(now)
	}
	return 0
}
