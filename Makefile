GO ?= go
VERSION ?= $(shell git describe --tags --always --dirty)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DEMO_TRACE = testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz

.PHONY: build demo test test-judge accuracy builder dist bench

build: ## Write bin/batondiff
	$(GO) build -o bin/ ./cmd/batondiff

demo: build ## Start the collector, send it a recorded run and show the finding
	@$(GO) run ./internal/demo bin/batondiff $(DEMO_TRACE)
	@bin/batondiff analyze --format html $(DEMO_TRACE) >bin/demo.html
	@echo "The same run as a page: file://$(CURDIR)/bin/demo.html"

test: ## Run the tests that need only Go
	$(GO) test ./...

test-judge: ## Run the judge against a real small model, which it downloads. Needs micromamba
	JUDGE_MODEL_DIR=$$(e2e/judge-model) $(GO) test -tags e2e -count=1 -v -timeout 20m -run TestJudgeWithARealModel ./e2e

accuracy: ## Print precision and recall on the stories; JUDGE_ENDPOINT and JUDGE_MODEL add a judge
	$(GO) run ./internal/story/accuracy -judge-endpoint='$(JUDGE_ENDPOINT)' -judge-model='$(JUDGE_MODEL)' testdata/stories/*/

builder: ## Build builder-config.yaml with the OpenTelemetry Collector Builder, into dist/builder
	mkdir -p dist
	$(GO) run go.opentelemetry.io/collector/cmd/builder@v0.165.0 --config builder-config.yaml $(BUILDER_FLAGS)

dist: ## Write an archive for each of TARGETS, and their checksums, into dist/release
	GO=$(GO) deploy/archive $(VERSION) $(TARGETS)

bench: build ## Print the collector's cost as a ratio to passthrough
	$(GO) run ./internal/bench $(BENCHFLAGS)
