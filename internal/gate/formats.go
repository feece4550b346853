package gate

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// JSON writes the document of `analyze`, with the verdict under "gate".
func (v *Verdict) JSON(w io.Writer) error {
	var analysis bytes.Buffer
	var document struct {
		Schema int             `json:"schema"`
		Gate   *Verdict        `json:"gate"`
		Chains json.RawMessage `json:"chains"`
	}
	if err := report.JSON(&analysis, v.chains); err != nil {
		return err
	}
	if err := json.Unmarshal(analysis.Bytes(), &document); err != nil {
		return err
	}
	document.Gate = v
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out,omitempty"`
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	File    string       `xml:"file,attr,omitempty"`
	Line    int          `xml:"line,attr,omitempty"`
	Failure *junitDetail `xml:"failure"`
	Error   *junitDetail `xml:"error"`
	Skipped *junitDetail `xml:"skipped"`
}

type junitDetail struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit writes a test for each case. What could not be judged is an error, and what is allowed is skipped.
func (v *Verdict) JUnit(w io.Writer) error {
	suite := junitSuite{Name: "batondiff", Tests: len(v.Cases)}
	for _, note := range v.Notes {
		suite.Output += record.Printable(note) + "\n"
	}
	for _, c := range v.Cases {
		test := junitCase{Name: record.Printable(c.Name), Class: "batondiff", Line: c.Line}
		if c.Line > 0 {
			test.File = v.Contracts
		}
		detail := &junitDetail{Message: record.Printable(c.Message), Text: strings.Join(c.details(), "\n")}
		if c.Finding != nil {
			detail.Message = record.Printable(c.Finding.Message)
		}
		switch {
		case c.Allowed:
			test.Skipped, suite.Skipped = detail, suite.Skipped+1
		case c.Status == Failed:
			test.Failure, suite.Failures = detail, suite.Failures+1
		case c.Status != Passed:
			test.Error, suite.Errors = detail, suite.Errors+1
		}
		suite.Cases = append(suite.Cases, test)
	}
	document, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, document)
	}
	return err
}

var (
	githubData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub writes workflow commands, which annotate the contracts file. All text from traces
// stays inside a command's message, since a runner looks for commands in any other line.
func (v *Verdict) GitHub(w io.Writer) error {
	var b strings.Builder
	for _, c := range v.Cases {
		if c.Status == Passed {
			continue
		}
		level, place := "error", ""
		if c.Allowed {
			level = "warning"
		}
		if c.Line > 0 {
			place = fmt.Sprintf("file=%s,line=%d,", githubProperty.Replace(v.Contracts), c.Line)
		}
		fmt.Fprintf(&b, "::%s %stitle=%s::%s\n", level, place, githubProperty.Replace(record.Printable(c.Name)), githubData.Replace(strings.Join(c.details(), "\n")))
	}
	for _, note := range v.Notes {
		fmt.Fprintf(&b, "::notice title=batondiff::%s\n", githubData.Replace(record.Printable(note)))
	}
	_, err := io.WriteString(w, b.String()+v.Summary()+"\n")
	return err
}
