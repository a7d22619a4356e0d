# CMake does the building; this gives it short names. Each target first installs the packages that
# it lacks, from tools/packages.txt. INSTALL=true turns that off.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
INSTALL = tools/install
MAKEFLAGS += --no-print-directory

# Tests and benchmarks that read other people's files look here, and skip if it is unset.
TG_CORPUS ?= $(abspath $(wildcard ../shared/corpus))
export TG_CORPUS JOBS

# $(call cmake,FOLDER,OPTIONS,TARGETS)
cmake = cmake -S . -B $(1) $(2) >/dev/null && cmake --build $(1) -j $(JOBS) $(3:%=--target %)

SANITIZED = -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1 -DTG_TESTS=ON -DTG_SANITIZE=ON \
  -DTG_INSTALL=OFF -DTG_WERROR=ON
EVERYTHING = -DTG_TESTS=ON -DTG_BENCH=ON -DTG_WERROR=ON
# Tracing comparisons would halve the speed, and the dictionaries hold the words that it would find.
FUZZ_FLAGS = -O1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
BENCHMARKS = $(or $(ONLY),$(basename $(notdir $(sort $(wildcard bench/*.c)))))

.PHONY: all run test coverage soak limits fuzz window browser lint format warnings ports bench clean
.PHONY: npm npm-test
.PHONY: web playground
.PHONY: windows wine everywhere
.PHONY: package installs lua lua-test
.NOTPARALLEL:

# Without the player's packages, everything else still builds.
all:
	@$(INSTALL) build
	@$(INSTALL) run || true
	@$(call cmake,build)

run:
	@$(INSTALL) build run
	@$(call cmake,build)
	@tools/run-example

# ONLY=NAME builds and runs one program, such as cli_test.
test:
	@$(INSTALL) build run test
	@$(call cmake,build/test,$(SANITIZED),$(ONLY))
	@cd build/test && ctest -j $(JOBS) --output-on-failure --no-tests=error $(ONLY:%=-R '^%$$')

# The runtime's branches that tests of outcomes take. build/test/coverage.txt lists the others.
coverage:
	@$(INSTALL) build test coverage
	@$(call cmake,build/test,$(SANITIZED),counted_tests) >/dev/null
	@find build/test -name '*.gcda' -delete
	@cd build/test && ctest -j $(JOBS) --output-on-failure --no-tests=error -C coverage -R '^counted_'
	@gcovr --root . --filter src/runtime --branches --fail-under-branch 95 --print-summary \
	  -j $(JOBS) --output build/test/coverage.txt build/test/tests/CMakeFiles/counted_runtime.dir

TICKS = 100000000
soak:
	@$(INSTALL) build test
	@$(call cmake,build/test,$(SANITIZED),endurance_test) >/dev/null
	@TG_SOAK_TICKS=$(TICKS) build/test/tests/endurance_test

# The tests that cap or refuse memory, which cannot be done under AddressSanitizer.
limits:
	@$(INSTALL) build run test bench
	@$(call cmake,build/gcc,$(EVERYTHING) -DCMAKE_C_COMPILER=gcc,hostile_test memory_test) >/dev/null
	@cd build/gcc && ctest -j $(JOBS) --output-on-failure -R '^(hostile|memory)_test$$'

# SECONDS=600 gives each target that long, in place of a short run that is the same every time.
# ONLY="tmx pack" picks some.
fuzz:
	@$(INSTALL) build test fuzz
	@$(call cmake,build/fuzz,-DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DTG_TESTS=ON \
	  -DTG_SANITIZE=ON -DTG_INSTALL=OFF -DTG_FUZZ=ON '-DCMAKE_C_FLAGS=$(FUZZ_FLAGS)',fuzz) >/dev/null
	@tools/fuzz $(or $(SECONDS),0) $(ONLY)

# The player in a real window, on a virtual display.
window:
	@$(INSTALL) build run window
	@$(call cmake,build)
	@tests/window/run

# The field guide in Chromium.
browser:
	@$(INSTALL) build browser
	@$(call cmake,build,,tallgrass_cli)
	@tools/npm-install tests/browser
	@node --test-reporter=spec tests/browser/guide_test.cjs

# FILES="..." limits these two to some files or folders.
lint:
	@$(INSTALL) build run test bench format lint
	@cmake -S . -B build/lint $(EVERYTHING) -DCMAKE_BUILD_TYPE=Debug >/dev/null
	@tools/lint $(FILES)

format:
	@$(INSTALL) format
	@tools/lint --format $(FILES)

# Optimised, since some warnings come only from the optimiser.
warnings:
	@$(INSTALL) build run test bench warnings
	@$(call cmake,build/gcc,$(EVERYTHING) -DCMAKE_C_COMPILER=gcc) >/dev/null
	@$(call cmake,build/clang,$(EVERYTHING) -DCMAKE_C_COMPILER=clang) >/dev/null

ports:
	@$(INSTALL) build ports
	@tools/ports

# The tool and the runtime for Windows, as build/tallgrass-windows.zip.
windows:
	@$(INSTALL) build windows
	@tools/library-sources
	@$(call cmake,build/windows,-DCMAKE_TOOLCHAIN_FILE=cmake/mingw.cmake -DTG_WERROR=ON) >/dev/null
	@tools/windows-zip

# That zip under Wine, beside the Linux tool.
wine: windows
	@$(INSTALL) run test bench wine
	@$(call cmake,build/gcc,$(EVERYTHING) -DCMAKE_C_COMPILER=gcc,tallgrass_cli) >/dev/null
	@tests/windows/run

# The same replays on every platform. ONLY="gcc windows" picks some, and SEED=N other replays.
everywhere: windows npm gba-replay
	@$(INSTALL) run test bench warnings wine
	@$(call cmake,build/gcc,$(EVERYTHING) -DCMAKE_C_COMPILER=gcc,tallgrass_cli wanderer) >/dev/null
	@$(call cmake,build/clang,$(EVERYTHING) -DCMAKE_C_COMPILER=clang,tallgrass_cli) >/dev/null
	@tests/everywhere/run $(or $(ONLY),gcc clang windows js gba)

# An archive and a .deb, in build/packages.
package: all
	@$(INSTALL) package
	@rm -rf build/packages
	@$(call cmake,build,,package)

# Installs each way into a temporary folder, and uses it from there. ONLY=NAME runs one test.
installs: package
	@$(INSTALL) run installs
	@tests/install/run $(ONLY)

# The LuaJIT module in build/lua, and the LÖVE example in build/love.
lua:
	@$(INSTALL) build lua
	@$(call cmake,build,,tallgrass_love) >/dev/null
	@echo 'The module is in build/lua. Play the example with: love build/love'

lua-test: lua
	@$(INSTALL) lua-test
	@tests/lua/run

# The npm package, in build/npm: unpacked, and as tallgrass.tgz.
npm:
	@$(INSTALL) build npm
	@tools/library-sources
	@emcmake $(call cmake,build/wasm,-DTG_INSTALL=OFF -DTG_WERROR=ON \
	  -DCMAKE_C_FLAGS=-sSUPPORT_LONGJMP=wasm '-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG', \
	  web_runtime web_tallgrass) >/dev/null
	@ports/web/assemble build/wasm

# That package, installed outside the checkout. ONLY=NAME runs tests/js/NAME_test.js alone.
npm-test: npm
	@$(INSTALL) browser
	@$(call cmake,build,,tallgrass_cli) >/dev/null
	@tests/js/run $(ONLY)

# The playground, as build/web/index.html.
web: npm
	@tools/npm-install ports/web/playground
	@node ports/web/playground/build.mjs build/web

# That page in Chromium, beside the tool.
playground: web
	@$(INSTALL) browser
	@$(call cmake,build,,tallgrass_cli)
	@tools/npm-install tests/browser
	@node --test-reporter=spec tests/browser/playground_test.cjs

# ONLY=NAME runs bench/NAME.c alone.
bench: $(if $(filter javascript scale_ports,$(BENCHMARKS)),npm)
	@$(INSTALL) build bench
	@$(call cmake,build/bench,-DTG_BENCH=ON,$(BENCHMARKS:%=bench_%)) >/dev/null
	@status=0; for name in $(BENCHMARKS); do build/bench/bench/bench_$$name || status=1; done; \
	exit $$status

# $(call handheld,PROGRAMS) cross-compiles some of ports/gba.
handheld = $(MAKE) -s -j $(JOBS) -f ports/gba/Makefile $(1:%=build/gba/%.bin)

# A playable ROM of WORLD. FONT is a file of further glyphs, and TRANSLATION a language to begin in.
# They reach the recipe as variables of its shell, so they may hold spaces and quotes.
.PHONY: gba gba-test gba-replay
gba: export WORLD ?= examples/fernvale
gba: export ROM ?= build/gba/world.gba
gba:
	@$(INSTALL) build gba
	@$(call handheld,player)
	@$(call cmake,build,,tallgrass-gba) >/dev/null
	@build/ports/gba/tallgrass-gba --font "$$FONT" --language "$$TRANSLATION" -- "$$WORLD" "$$ROM"

# ROMs in an emulator. ONLY='*save*' picks tests, and PICTURES=FOLDER keeps their screenshots.
gba-test:
	@$(INSTALL) build run test gba gba-test
	@$(call handheld,player replay)
	@$(call cmake,build/test,$(SANITIZED),gba_checks)
	@build/test/tests/gba/gba_checks $(ONLY:%='%')

# What tests/gba/replay runs.
gba-replay:
	@$(INSTALL) build gba gba-test
	@$(call handheld,replay)
	@$(call cmake,build,,replay_in_rom) >/dev/null

clean:
	rm -rf build
