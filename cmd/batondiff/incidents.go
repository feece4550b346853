package main

import (
	"errors"
	"io"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/report"
)

const formatMutes = "mutes"

func newIncidentsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "incidents [FILE...]",
		Short: "List the incidents of the running collector, or of saved traces",
		Long: "List incidents, the open ones first. --format mutes writes the mutes that people have made, for the contracts file.\n\n" +
			pageHelp + "\n\nWith files it analyses those instead. " + filesHelp,
	}
	pageServer.addFlag(cmd)
	addConfigFlag(cmd)
	addContractsFlag(cmd)
	format := addFormatFlag(cmd, formatMutes)
	var filter incident.Filter
	selectors := map[string]*string{
		"state": (*string)(&filter.State), "kind": (*string)(&filter.Kind),
		"service": &filter.Service, "environment": &filter.Environment, "agent": &filter.Agent,
	}
	for name, value := range selectors {
		cmd.Flags().StringVar(value, name, "", "only those with this "+name)
	}
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		if err := filter.Validate(); err != nil {
			return badInput(err)
		}
		var listing incident.Listing
		if len(paths) > 0 {
			listing, err = incidentsIn(cmd, paths, filter)
		} else {
			query := url.Values{}
			for name, value := range selectors {
				query.Set(name, *value)
			}
			err = pageServer.ask(cmd, "incidents?"+query.Encode(), nil, &listing)
		}
		if err != nil {
			return err
		}
		return writeIncidents(cmd.OutOrStdout(), format.name, listing)
	}
	return cmd
}

func incidentsIn(cmd *cobra.Command, paths []string, filter incident.Filter) (incident.Listing, error) {
	a, err := newAnalyzer(cmd)
	if err != nil {
		return incident.Listing{}, err
	}
	chains, err := a.analyze(paths)
	return incident.Of(chains).Listing(filter), err
}

func writeIncidents(out io.Writer, format string, listing incident.Listing) (err error) {
	switch format {
	case formatJSON:
		return writeWithSchema(out, listing)
	case formatMutes:
		_, err = io.WriteString(out, incident.MutesYAML(listing.Incidents))
	default:
		_, err = io.WriteString(out, report.IncidentsText(listing.Incidents, report.TextOptions{Color: report.WantsColor(out)})+"\n"+report.SeenText(listing.Seen))
	}
	return err
}

func newMuteCommand() *cobra.Command {
	var act incident.Act
	cmd := newActCommand("mute", "Silence an incident and its consequences", &act)
	cmd.Long = cmd.Short + ". A mute for good also accepts a drift or a shift as the new normal.\n\n" + pageHelp
	cmd.Flags().StringVar(&act.Reason, "reason", "", "why this is fine; required")
	cmd.Flags().StringVar(&act.Until, "for", "forever", "a `length` such as 12h, 7d or 2w, or the last day, such as 2027-03-31")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		switch {
		case strings.TrimSpace(act.Reason) == "":
			return badInput(errors.New("say why with --reason"))
		case strings.TrimSpace(act.Until) == "":
			// An unset variable in a script must not mute for good.
			return badInput(errors.New("--for is empty: give a length, a day or forever"))
		}
		return nil
	}
	return cmd
}

func newUnmuteCommand() *cobra.Command {
	return newActCommand("unmute", "End the mute of an incident", new(incident.Act))
}

func newResolveCommand() *cobra.Command {
	var act incident.Act
	cmd := newActCommand("resolve", "Mark an incident as fixed, until a run shows it again", &act)
	cmd.Flags().StringVar(&act.Note, "reason", "", "what fixed it")
	return cmd
}

// newActCommand makes a command that changes one incident of the running collector.
func newActCommand(name, short string, act *incident.Act) *cobra.Command {
	cmd := &cobra.Command{Use: name + " ID", Short: short, Long: short + ".\n\n" + pageHelp}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 || strings.Trim(args[0], " .") == "" {
			return badInput(errors.New("name one incident, by the id that `batondiff incidents` shows or its first digits"))
		}
		return nil
	}
	pageServer.addFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var in incident.Incident
		if err := pageServer.ask(cmd, "incidents/"+url.PathEscape(args[0])+"/"+name, act, &in); err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		_, err := io.WriteString(out, report.StateText(in, report.TextOptions{Color: report.WantsColor(out)}))
		return err
	}
	return cmd
}
