GO ?= go

.PHONY: build test accuracy

build: ## Write bin/batondiff
	$(GO) build -o bin/ ./cmd/batondiff

test: ## Run the tests that need only Go
	$(GO) test ./...

accuracy: ## Print precision and recall on the stories
	$(GO) run ./internal/story/accuracy testdata/stories/*/
