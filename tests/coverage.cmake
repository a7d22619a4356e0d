# `make coverage` links the runtime's tests once more, with a runtime that counts its branches. It
# is not optimised, so that each branch is one of the source.
add_library(counted_runtime OBJECT EXCLUDE_FROM_ALL ${runtime_sources})
target_include_directories(counted_runtime PRIVATE ../include ../src)
target_compile_options(counted_runtime PRIVATE -O0 --coverage -fno-sanitize=all)

set(counted_sources ${test_sources})
list(FILTER counted_sources INCLUDE REGEX
  "/tests/(core|encounters|features|packs|saves|scripts|stored|wild)/[^/]*$|/(scenery|solver)_test.c$")
add_custom_target(counted_tests)
foreach(source IN LISTS counted_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(counted_${name} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${name}>)
  target_link_libraries(counted_${name} PRIVATE counted_runtime test_support --coverage)
  add_dependencies(counted_tests counted_${name})
  add_test(NAME counted_${name} COMMAND counted_${name} CONFIGURATIONS coverage)
  set_tests_properties(counted_${name} PROPERTIES ENVIRONMENT TG_NO_SOAKS=1)
endforeach()
