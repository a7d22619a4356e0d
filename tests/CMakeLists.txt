# Each NAME_test.c is a cmocka program. Files under support/ are shared by all of them.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ../src)
target_link_libraries(test_support PUBLIC tallgrass_tools tallgrass_render
  PNG::PNG GIF::GIF PkgConfig::CMOCKA PkgConfig::LIBRARIES m)
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L
  "TG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" "TG_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
# How a test compiles a program that links with this build's libraries.
target_compile_definitions(test_support PUBLIC
  "TG_CC=\"${CMAKE_C_COMPILER}$<$<BOOL:${TG_SANITIZE}>: -fsanitize=address$<COMMA>undefined>\"")
add_dependencies(test_support tallgrass_cli)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.c)
list(FILTER test_sources EXCLUDE REGEX "/tests/player/[^/]*$")
foreach(source IN LISTS test_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

include(coverage.cmake)

add_library(scarce_memory MODULE limits/scarce_memory.c)
add_dependencies(memory_test scarce_memory)

add_subdirectory(fuzz)
if(TARGET gba_emulator AND TARGET tallgrass-gba)
  add_subdirectory(gba)
endif()
add_subdirectory(everywhere)
if(TARGET tallgrass_player)
  add_subdirectory(player)
endif()
