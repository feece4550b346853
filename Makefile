GO ?= go
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
SOAK ?= 30m
DEMO_TRACE = testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz
# The sealed stories are for measuring only, and seldom.
STORIES = $(addprefix testdata/stories/,tuning $(notdir $(wildcard testdata/stories/blind-*)) pairs handoffs notes memory)

.PHONY: build demo test test-race test-shipping test-judge soak accuracy train builder dist bench

build: ## Write bin/batondiff
	$(GO) build -ldflags '-X main.version=$(VERSION)' -o bin/ ./cmd/batondiff

demo: ## Build a smaller collector, send it a recorded run and show the finding
	@GO=$(GO) tools/demo/build bin/batondiff-demo '$(VERSION)'
	@$(GO) run ./tools/demo bin/batondiff-demo $(DEMO_TRACE)
	@bin/batondiff-demo analyze --format html $(DEMO_TRACE) >bin/demo.html
	@echo "The same run as a page: file://$(CURDIR)/bin/demo.html"
	@echo "Next, 'make build' writes bin/batondiff, with every component. It reuses what was just compiled."

test: ## Run the tests that need only Go
	$(GO) test ./...

test-race: ## Run the same under the race detector. Needs a C compiler
	$(GO) test -race -timeout 30m ./...

test-shipping: ## Build the last commit as an archive, with go install and with another builder manifest, and run each
	$(GO) test -tags e2e -count=1 -v -timeout 0 -run TestEveryWayOfShipping ./e2e -shipping

soak: ## Send a mixed load for SOAK, and fail unless memory and goroutines are flat
	$(GO) test -tags e2e -count=1 -v -timeout 0 -run TestSoak ./e2e -soak $(SOAK)

test-judge: ## Run the judge against a real small model, which it downloads. Needs micromamba
	JUDGE_MODEL_DIR=$$(e2e/judge-model) $(GO) test -tags e2e -count=1 -v -timeout 20m -run TestJudgeWithARealModel ./e2e

accuracy: ## Print precision and recall on the stories; JUDGE_ENDPOINT and JUDGE_MODEL add a judge
	$(GO) run ./tools/accuracy -judge-endpoint='$(JUDGE_ENDPOINT)' -judge-model='$(JUDGE_MODEL)' $(STORIES)

train: ## Refit the salience reader, then the scorer that uses it, and print scores on held-out folds
	$(GO) run ./tools/train salience
	$(GO) run ./tools/train scorer $(STORIES) $(wildcard testdata/applications/fitted-*) testdata/sdks testdata/traces/cases testdata/traces/strands-py

builder: ## Build builder-config.yaml with the OpenTelemetry Collector Builder, into dist/builder
	mkdir -p dist
	$(GO) run go.opentelemetry.io/collector/cmd/builder@v0.165.0 --config builder-config.yaml $(BUILDER_FLAGS)

dist: ## Write an archive for each of TARGETS, and their checksums, into dist/release
	GO=$(GO) deploy/archive $(VERSION) $(TARGETS)

bench: build ## Print the collector's cost as a ratio to passthrough
	$(GO) run ./tools/bench $(BENCHFLAGS)
