# Every target does its own set-up. `make help` lists them.

PROGRAM := .build/release/nibline
# Debian's python3-* packages belong to Debian's interpreter, whichever comes first on PATH.
PYTHON := /usr/bin/python3
NEED := Packaging/install-packages
SWIFT_FILES := Package.swift Sources Tests
# Lint and test share one debug build. It has its own folder, because a change of flags would
# rebuild everything after each plain `swift build`.
STRICT := --scratch-path .build/strict -Xswiftc -warnings-as-errors
RUFF_VERSION := 0.17.8
RUFF := .build/ruff-$(RUFF_VERSION)/bin/ruff

# Neither apt nor SwiftPM can run twice at once.
.NOTPARALLEL:
.PHONY: build run test lint format bench clean help

build: ## Build .build/release/nibline, which needs no Swift runtime
	@$(NEED) build
	swift build -c release --static-swift-stdlib --product nibline

run: ## Open the window, or with no display render a sample to a PNG
	@$(NEED) build run
	@$(MAKE) --no-print-directory build
	@if [ -n "$$DISPLAY" ]; then exec $(PROGRAM); fi; \
	echo "There is no display, so here is a synthetic sample instead of the window:"; \
	$(PROGRAM) convert Resources/flourish.csv -o .build/flourish.png \
		--pen-width 5 --scale 2 --background white && echo "$(CURDIR)/.build/flourish.png"

test: ## Run every test; those of the window start their own X server
	@$(NEED) build run test deb
	@$(MAKE) --no-print-directory build
	swift test $(STRICT)
	NIBLINE="$(CURDIR)/$(PROGRAM)" $(PYTHON) -m pytest -q -rs Tests/EndToEnd

lint: $(RUFF) ## Check formatting, compiler warnings, the Python tools and the Pango shim
	@$(NEED) build test lint
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)
	$(RUFF) check Tools Tests
	$(PYTHON) -m mypy Tools
	gcc -fsyntax-only -Wall -Werror $$(pkgconf --cflags pangocairo) Tools/check_pango_shim.c
	swift build --build-tests $(STRICT)

format: $(RUFF) ## Format the Swift and Python sources
	swift format --in-place --recursive --parallel $(SWIFT_FILES)
	$(RUFF) format Tools Tests

bench: build ## Measure latency, start-up and rendering
	@$(NEED) run test bench
	$(PYTHON) Tools/bench.py

clean: ## Remove everything that was built
	rm -rf .build

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

$(RUFF):
	@$(NEED) lint
	$(PYTHON) -m venv $(dir $(@D))
	$(@D)/pip install --quiet ruff==$(RUFF_VERSION)
