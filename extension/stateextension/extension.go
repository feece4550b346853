package stateextension

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/extension/stateextension/internal/metadata"
	"github.com/batondiff/batondiff/internal/state"
)

type stateExtension struct {
	cfg    *Config
	clock  clockwork.Clock
	faults faults
	// release is nil unless this collector has the folder.
	release func() error
}

var _ storage.Extension = (*stateExtension)(nil)

func newExtension(set component.TelemetrySettings, cfg *Config, clock clockwork.Clock) (*stateExtension, error) {
	telemetry, err := metadata.NewTelemetryBuilder(set)
	if err != nil {
		return nil, err
	}
	return &stateExtension{cfg: cfg, clock: clock, faults: faults{
		folder: state.Folder(cfg.Directory), logger: set.Logger, standing: telemetry.ExtensionStateFaults,
	}}, nil
}

// Start never fails: the user's telemetry matters more than what we remember.
func (e *stateExtension) Start(ctx context.Context, _ component.Host) error {
	if e.faults.folder == "" {
		return nil
	}
	var err error
	if e.release, err = state.Claim(ctx, e.faults.folder); err != nil {
		e.faults.begin(ctx, err)
		return nil
	}
	e.faults.logger.Info("Keeping incidents, baselines and undelivered telemetry", zap.String("folder", e.faults.folder))
	return nil
}

func (e *stateExtension) Shutdown(context.Context) error {
	if e.release == nil {
		return nil
	}
	return e.release()
}

// GetClient gives a client that works in memory alone if its file cannot be had.
func (e *stateExtension) GetClient(ctx context.Context, kind component.Kind, id component.ID, name string) (storage.Client, error) {
	c := &client{clock: e.clock, faults: e.faults, unwritten: map[string][]byte{}}
	if e.release == nil {
		return c, nil
	}
	if other, ok := e.cfg.Aliases[id]; ok {
		id = other
	}
	// A queue is written for every request, which a flush to the disk would slow many times over.
	file, err := e.open(ctx, fileName(kind, id, name), kind != component.KindExporter)
	if err != nil {
		e.faults.begin(ctx, err)
		return c, nil
	}
	c.file = file
	return c, nil
}

func (e *stateExtension) open(ctx context.Context, name string, synced bool) (*state.File, error) {
	path := filepath.Join(e.faults.folder, name)
	if earlier := filepath.Join(e.cfg.TakeOver, name); e.cfg.TakeOver != "" && !sameFile(earlier, path) {
		switch err := state.Move(earlier, path); {
		case err == nil:
			e.faults.logger.Info("Took over an earlier state", zap.String("from", earlier), zap.String("folder", e.faults.folder))
			_ = os.Remove(e.cfg.TakeOver) // Only an empty folder goes.
		case !errors.Is(err, fs.ErrNotExist):
			if err := e.setAside(ctx, earlier, err); err != nil {
				return nil, err
			}
		}
	}
	file, err := state.OpenFile(path, synced)
	if err == nil {
		return file, nil
	}
	if err := e.setAside(ctx, path, err); err != nil {
		return nil, err
	}
	return state.OpenFile(path, synced)
}

// setAside gets a file out of the way if the cause is damage, and otherwise returns the cause.
func (e *stateExtension) setAside(ctx context.Context, path string, cause error) error {
	if !errors.Is(cause, state.ErrDamaged) {
		return fmt.Errorf("%s: %w", path, cause)
	}
	aside, err := state.SetAside(path, "damaged")
	if err == nil {
		e.faults.begin(ctx, fmt.Errorf("%s is %w", aside, cause))
	}
	return err
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9._-]`)

// fileName is the one that file_storage gives, so that a folder of its can be used as it is.
func fileName(kind component.Kind, id component.ID, name string) string {
	parts := []string{strings.ToLower(kind.String()), id.Type().String(), id.Name()}
	if name != "" {
		parts = append(parts, name)
	}
	return unsafeInName.ReplaceAllStringFunc(strings.Join(parts, "_"), func(char string) string {
		return fmt.Sprintf("~%04X", []rune(char)[0])
	})
}
