version: "2"
run:
  build-tags: [e2e]
linters:
  enable: [errorlint, gocognit, misspell, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    gocognit: {min-complexity: 55}
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests hold text in several languages.
      - {path: _test\.go, linters: [misspell, unparam]}
formatters:
  enable: [gofmt]
