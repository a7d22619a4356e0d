# One libFuzzer program holds every target. It needs clang, so `make fuzz` has a build of its own.
option(TG_FUZZ "Build the fuzzer" OFF)
find_package(ZLIB REQUIRED)
file(GLOB fuzz_sources CONFIGURE_DEPENDS *.c)
add_library(fuzz_targets OBJECT ${fuzz_sources})
target_link_libraries(fuzz_targets PUBLIC tallgrass_tools tallgrass_render ZLIB::ZLIB)
target_include_directories(fuzz_targets PRIVATE .. ../../src)
target_compile_definitions(fuzz_targets PRIVATE _POSIX_C_SOURCE=200809L
  "TG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
if(TG_FUZZ)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE fuzz_targets)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
