GO ?= go

.PHONY: build test

build: ## Write bin/batondiff
	$(GO) build -o bin/ ./cmd/batondiff

test: ## Run the tests that need only Go
	$(GO) test ./...
