version: "2"
run:
  build-tags: [e2e]
linters:
  enable: [errorlint, misspell, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests hold text in several languages.
      - {path: _test\.go, linters: [misspell, unparam]}
formatters:
  enable: [gofmt]
