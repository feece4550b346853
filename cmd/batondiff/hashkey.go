package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"go.opentelemetry.io/collector/confmap"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/state"
)

const hashKeyVariable = "BATONDIFF_HASH_KEY"

func givenHashKey(ctx context.Context) (string, error) { return secretVariable(ctx, hashKeyVariable) }

// secretVariable reads a variable as a configuration does, in which $$ is one $.
func secretVariable(ctx context.Context, name string) (string, error) {
	if os.Getenv(name) == "" {
		return "", nil
	}
	var read struct {
		Key string `mapstructure:"key"`
	}
	conf, err := resolve(ctx, "yaml:key: ${env:"+name+"}")
	if err != nil || conf.Unmarshal(&read) != nil {
		// The cause would quote the secret.
		return "", badInput(errors.New(name + " cannot be read: write each $ in it as $$"))
	}
	return read.Key, nil
}

// commandHashKey is the key of a file command that was given none. Without a ledger, its hashes are never written.
func commandHashKey(cmd *cobra.Command) (string, error) {
	if !cmd.Flags().Changed("db") {
		return state.NewKey(), nil
	}
	target, err := ledgerTarget(cmd)
	if err != nil {
		return "", err
	}
	if ledger.IsDSN(target) {
		return "", badInput(ledger.ErrNeedsKey)
	}
	// A key is made only beside what is, or can become, a ledger.
	l, err := openLedger(cmd, ledger.Create)
	if err != nil {
		return "", err
	}
	key, err := state.MakeKey(ledger.KeyFile(target))
	return key, badInput(errors.Join(err, l.Close()))
}

// hashKeySupplier gives a lasting key to each handoff processor that has none. It is a converter
// because only those see the ledger and the state folder beside the processor.
type hashKeySupplier struct {
	logger *zap.Logger
	// running is false for validate and print-config, which write nothing and may run where no secret is set.
	running *bool
}

func (s hashKeySupplier) Convert(ctx context.Context, conf *confmap.Conf) error {
	if !*s.running {
		return nil
	}
	keyless := slices.DeleteFunc(usedComponents(conf, "processors", "handoff"), func(id string) bool {
		var read struct {
			Key string `mapstructure:"hash_key"`
		}
		section, err := conf.Sub("processors::" + id)
		return err != nil || section.Unmarshal(&read, confmap.WithIgnoreUnused()) != nil || read.Key != ""
	})
	if len(keyless) == 0 {
		return nil
	}
	key, err := s.key(ctx, conf)
	for _, id := range keyless {
		if err == nil && key != "" {
			err = conf.Merge(confmap.NewFromStringMap(map[string]any{"processors::" + id + "::hash_key": key}))
		}
	}
	return err
}

// key returns "" where no key can be kept, and the processor then makes one for this run.
func (s hashKeySupplier) key(ctx context.Context, conf *confmap.Conf) (string, error) {
	if key, err := givenHashKey(ctx); err != nil || key != "" {
		return key, err
	}
	if isGateway(conf) {
		return "", errors.New("a collector that sends its results to a history tier needs " + hashKeyVariable +
			", the same on every gateway; make one with `openssl rand -hex 32`")
	}
	var path string
	for _, id := range usedComponents(conf, "exporters", "ledger") {
		target, err := ledger.Target(text(conf, "exporters::"+id+"::path"), text(conf, "exporters::"+id+"::dsn"))
		if ledger.IsDSN(target) {
			return "", ledger.ErrNeedsKey
		}
		if err == nil {
			path = cmp.Or(path, ledger.KeyFile(target))
		}
	}
	if folder := state.Folder(cmp.Or(text(conf, "extensions::state::directory"), os.Getenv("BATONDIFF_STATE"))); folder != "" {
		path = cmp.Or(path, filepath.Join(folder, state.KeyName))
	}
	if path == "" {
		return "", nil
	}
	key, err := state.MakeKey(path)
	if errors.Is(err, state.ErrDamaged) {
		aside, _ := state.SetAside(path, "damaged")
		s.logger.Warn("The hash key is damaged, and a new one is made. Values that were hashed with the old one cannot be looked up",
			zap.String("file", aside), zap.String("cure", "Restore "+path+" from a backup"))
		key, err = state.MakeKey(path)
	}
	if err != nil {
		s.logger.Warn("The hash key cannot be kept", zap.String("file", path), zap.String("cure", "Set "+hashKeyVariable), zap.Error(err))
	}
	return key, nil
}
