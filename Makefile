GO ?= go

.PHONY: build demo test accuracy builder

build: ## Write bin/batondiff
	$(GO) build -o bin/ ./cmd/batondiff

demo: build ## Start the collector, send it a recorded run and show the finding
	@$(GO) run ./internal/demo bin/batondiff testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz

test: ## Run the tests that need only Go
	$(GO) test ./...

accuracy: ## Print precision and recall on the stories
	$(GO) run ./internal/story/accuracy testdata/stories/*/

builder: ## Build builder-config.yaml with the OpenTelemetry Collector Builder, into dist/builder
	mkdir -p dist
	$(GO) run go.opentelemetry.io/collector/cmd/builder@v0.165.0 --config builder-config.yaml $(BUILDER_FLAGS)
