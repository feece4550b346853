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

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/outbound"
	"github.com/batondiff/batondiff/internal/page"
	"github.com/batondiff/batondiff/internal/printable"
)

const (
	pageHelp = `It asks the running collector through its page: at --page, else BATONDIFF_UI, else ` + page.DefaultEndpoint + `,
with the token in BATONDIFF_UI_TOKEN if the page has one.`

	pageTimeout    = 30 * time.Second
	maxAnswerBytes = 256 << 20
)

func addPageFlag(cmd *cobra.Command) {
	cmd.Flags().String("page", "", "the `address` of the collector's page, such as https://batondiff.example.com")
}

// askCollector gets a path under the page's /api/, or posts to it if there is a request, and reads the answer.
func askCollector(cmd *cobra.Command, path string, request, answer any) error {
	address := cmp.Or(strings.TrimSpace(cmd.Flag("page").Value.String()), strings.TrimSpace(os.Getenv("BATONDIFF_UI")), page.DefaultEndpoint)
	if !strings.Contains(address, "://") {
		if hostPort, err := listenAddress(address, "localhost"); err == nil {
			address = hostPort
		}
		address = "http://" + address
	}
	if !outbound.IsAddress(address) {
		return badInput(errors.New("the page's address must be a host and a port, or an http:// or https:// address"))
	}
	token, err := secretVariable(cmd.Context(), "BATONDIFF_UI_TOKEN")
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
	call, err := http.NewRequestWithContext(cmd.Context(), method, strings.TrimSuffix(address, "/")+"/api/"+path, bytes.NewReader(body))
	if err != nil {
		return badInput(err)
	}
	call.Header.Set("Content-Type", "application/json")
	if token = strings.TrimSpace(token); token != "" {
		call.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Client{Timeout: pageTimeout, CheckRedirect: outbound.NoRedirects}).Do(call)
	if err != nil {
		return fmt.Errorf("no collector's page answers at %s: %w; name it with --page", call.URL.Host, outbound.WithoutAddress(err))
	}
	defer response.Body.Close()
	return readAnswer(response, answer)
}

func readAnswer(response *http.Response, answer any) error {
	var problem incident.Problem
	switch decoder := json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)); {
	case response.StatusCode == http.StatusUnauthorized:
		return badInput(errors.New("the page wants its token; set BATONDIFF_UI_TOKEN to the collector's"))
	case response.StatusCode == http.StatusOK && response.Header.Get("Content-Type") == "application/json":
		return decoder.Decode(answer)
	case decoder.Decode(&problem) != nil || problem.Error == "":
		return fmt.Errorf("%s answered %d, and not as the page of a collector with incidents does", response.Request.URL.Host, response.StatusCode)
	case response.StatusCode < http.StatusInternalServerError:
		return badInput(errors.New(printable.Line(problem.Error)))
	}
	return errors.New(printable.Line(problem.Error))
}
