package stateextension

import "go.opentelemetry.io/collector/component"

// Config is the configuration of the state extension.
type Config struct {
	// Directory is the state folder. Empty is batondiff in the user's state folder, and "none" keeps nothing.
	Directory string `mapstructure:"directory"`
	// TakeOver is an earlier state folder, whose files are moved here as they are needed.
	TakeOver string `mapstructure:"take_over"`
	// Aliases lets a component use the files of another that it stands in for.
	Aliases map[component.ID]component.ID `mapstructure:"aliases"`

	_ struct{}
}
