# CMake does the building; this gives it short names.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
MAKEFLAGS += --no-print-directory

.PHONY: all test clean

all:
	@cmake -S . -B build --log-level=WARNING >/dev/null
	@cmake --build build -j $(JOBS)

test:
	@cmake -S . -B build/test -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1 -DTG_TESTS=ON \
	  -DTG_SANITIZE=ON -DTG_WERROR=ON >/dev/null
	@cmake --build build/test -j $(JOBS)
	@cd build/test && ctest -j $(JOBS) --output-on-failure

clean:
	rm -rf build
