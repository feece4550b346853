package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/page"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	pageHelp = `It asks the running collector through its page: at --page, else BATONDIFF_UI, else ` + page.DefaultEndpoint + `,
with the token in BATONDIFF_UI_TOKEN if the page has one.`

	pageTimeout    = 30 * time.Second
	maxAnswerBytes = 256 << 20
)

// server is one of a running collector's. Its name is also that of the flag that gives its address.
type server struct {
	name, variable, endpoint string
	// root is what all its paths start with.
	root string
}

var pageServer = server{name: "page", variable: "BATONDIFF_UI", endpoint: page.DefaultEndpoint, root: "/api/"}

func (s server) addFlag(cmd *cobra.Command) {
	cmd.Flags().String(s.name, "", "the `address` of the collector's "+s.name+", such as https://batondiff.example.com")
}

// ask gets a path, or posts to it if there is a request, and reads the answer.
func (s server) ask(cmd *cobra.Command, path string, request, answer any) error {
	address := cmp.Or(strings.TrimSpace(cmd.Flag(s.name).Value.String()), strings.TrimSpace(os.Getenv(s.variable)), s.endpoint)
	if !strings.Contains(address, "://") {
		if hostPort, err := listenAddress(address, "localhost"); err == nil {
			address = hostPort
		}
		address = "http://" + address
	}
	if !endpoint.IsAddress(address) {
		return badInput(fmt.Errorf("the %s's address must be a host and a port, or an http:// or https:// address", s.name))
	}
	token, err := secretVariable(cmd.Context(), s.variable+"_TOKEN")
	if err != nil {
		return err
	}
	method, body := http.MethodGet, []byte(nil)
	if request != nil {
		method = http.MethodPost
		if body, err = json.Marshal(request); err != nil {
			return err
		}
	}
	call, err := http.NewRequestWithContext(cmd.Context(), method, strings.TrimSuffix(address, "/")+s.root+path, bytes.NewReader(body))
	if err != nil {
		return badInput(err)
	}
	call.Header.Set("Content-Type", "application/json")
	if token = strings.TrimSpace(token); token != "" {
		call.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Client{Timeout: pageTimeout, CheckRedirect: endpoint.NoRedirects}).Do(call)
	if err != nil {
		return fmt.Errorf("no collector's %s answers at %s: %w; name it with --%[1]s", s.name, call.URL.Host, endpoint.WithoutAddress(err))
	}
	defer response.Body.Close()
	return s.readAnswer(response, answer)
}

func (s server) readAnswer(response *http.Response, answer any) error {
	var problem incident.Problem
	switch decoder := json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)); {
	case response.StatusCode == http.StatusUnauthorized:
		return badInput(fmt.Errorf("the %s wants its token; set %s_TOKEN to the collector's", s.name, s.variable))
	case response.StatusCode == http.StatusOK && response.Header.Get("Content-Type") == "application/json":
		return decoder.Decode(answer)
	case decoder.Decode(&problem) != nil || problem.Error == "":
		return fmt.Errorf("%s answered %d, and not as the %s of a collector does", response.Request.URL.Host, response.StatusCode, s.name)
	case response.StatusCode < http.StatusInternalServerError:
		return badInput(errors.New(record.Printable(problem.Error)))
	}
	return errors.New(record.Printable(problem.Error))
}
