package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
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

	Image             yaml.Node
	Volumes           yaml.Node
	VolumeMounts      []mount `yaml:"volumeMounts"`
	ExtraVolumeMounts []mount `yaml:"extraVolumeMounts"`
	// lasting names the volumes that outlive the container.
	lasting []string
}

type variable struct{ Name, Value string }

type mount struct {
	Name string
	Path string `yaml:"mountPath"`
}

type statefulSet struct {
	Claims []struct{ Metadata struct{ Name string } } `yaml:"volumeClaimTemplates"`
}

func (s statefulSet) volumes() (names []string) {
	for _, claim := range s.Claims {
		names = append(names, claim.Metadata.Name)
	}
	return names
}

func deployedContainers(t *testing.T, path string) (containers []deployedContainer) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var file struct {
			Helm     deployedContainer `yaml:",inline"`
			Services map[string]deployedContainer
			Mode     string
			HelmSet  statefulSet `yaml:"statefulset"`
			Spec     struct {
				Set      statefulSet `yaml:",inline"`
				Template struct {
					Spec struct {
						InitContainers []deployedContainer `yaml:"initContainers"`
						Containers     []deployedContainer
					}
				}
			}
		}
		err := decoder.Decode(&file)
		if errors.Is(err, io.EOF) {
			return containers
		}
		require.NoError(t, err)
		for _, c := range append(file.Spec.Template.Spec.InitContainers, file.Spec.Template.Spec.Containers...) {
			if c.lasting = file.Spec.Set.volumes(); strings.HasPrefix(c.Image.Value, "batondiff:") {
				containers = append(containers, c)
			}
		}
		if service, ok := file.Services["batondiff"]; ok {
			require.NoError(t, service.Command.Decode(&service.Args))
			for _, volume := range service.Volumes.Content {
				name, path, _ := strings.Cut(volume.Value, ":")
				service.VolumeMounts, service.lasting = append(service.VolumeMounts, mount{name, path}), append(service.lasting, name)
			}
			containers = append(containers, service)
		}
		if !file.Helm.Command.IsZero() {
			var command map[string][]string
			require.NoError(t, file.Helm.Command.Decode(&command))
			file.Helm.Args = command["extraArgs"]
			if file.Mode == "statefulset" {
				file.Helm.VolumeMounts, file.Helm.lasting = file.Helm.ExtraVolumeMounts, file.HelmSet.volumes()
			}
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
				assert.True(t, slices.ContainsFunc(c.VolumeMounts, func(m mount) bool { return m.Path == "/data" && slices.Contains(c.lasting, m.Name) }),
					"a rollout would lose the state folder")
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
