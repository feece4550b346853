package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// deployedContainer has the keys with which Compose, Kubernetes and the Helm chart start batondiff.
type deployedContainer struct {
	Args        []string
	Command     yaml.Node
	Environment map[string]string
	Env         []variable
	ExtraEnvs   []variable `yaml:"extraEnvs"`
}

type variable struct{ Name, Value string }

func deployedContainers(t *testing.T, path string) (containers []deployedContainer) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var file struct {
			Helm     deployedContainer `yaml:",inline"`
			Services map[string]deployedContainer
			Spec     struct {
				InitContainers []deployedContainer `yaml:"initContainers"`
				Template       struct {
					Spec struct{ Containers []deployedContainer }
				}
			}
		}
		err := decoder.Decode(&file)
		if errors.Is(err, io.EOF) {
			return containers
		}
		require.NoError(t, err)
		containers = append(append(containers, file.Spec.InitContainers...), file.Spec.Template.Spec.Containers...)
		if service, ok := file.Services["batondiff"]; ok {
			require.NoError(t, service.Command.Decode(&service.Args))
			containers = append(containers, service)
		}
		if !file.Helm.Command.IsZero() {
			var command map[string][]string
			require.NoError(t, file.Helm.Command.Decode(&command))
			file.Helm.Args = command["extraArgs"]
			containers = append(containers, file.Helm)
		}
	}
}

func TestDeployedArgumentsAndVariablesAreValid(t *testing.T) {
	paths, err := filepath.Glob("../../deploy/kubernetes/*.yaml")
	require.NoError(t, err)
	for _, path := range append(paths, "../../deploy/compose.yaml", "../../deploy/helm/values.yaml") {
		containers := deployedContainers(t, path)
		require.NotEmpty(t, containers, path)
		for _, c := range containers {
			t.Run(strings.TrimPrefix(path, "../../deploy/"), func(t *testing.T) {
				// The image sets this variable, and has config/ as /etc/batondiff.
				t.Setenv("BATONDIFF_HOST", "0.0.0.0")
				args := []string{"validate"}
				for _, arg := range c.Args {
					args = append(args, strings.Replace(arg, "/etc/batondiff", "../../config", 1))
				}
				for _, v := range append(c.Env, c.ExtraEnvs...) {
					t.Setenv(v.Name, v.Value)
				}
				for name, value := range c.Environment {
					t.Setenv(name, value)
				}
				result := runCommand(t, "", args...)
				assert.Zero(t, result.status, result.stderr)
			})
		}
	}
}
