# The runtime: as a static library, as a shared one, and as two files.
file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS src/runtime/*.c)
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)

function(tg_runtime target type)
  add_library(${target} ${type} ${runtime_sources})
  target_include_directories(${target} PRIVATE src
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  # GCC would store a random stream's four words as one vector, which the next draw then waits for.
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endfunction()

tg_runtime(tallgrass STATIC)
add_library(tallgrass::tallgrass ALIAS tallgrass)

if(can_share AND TG_INSTALL)
  # So that it links into an engine's plug-in. Hidden names keep its calls as direct as without.
  set_target_properties(tallgrass PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endif()

if(can_share)
  tg_runtime(tallgrass_shared SHARED)
  add_library(tallgrass::shared ALIAS tallgrass_shared)
  target_compile_definitions(tallgrass_shared PRIVATE TG_BUILD_SHARED)
  # Callers allocate the public structs, which may grow in any minor release.
  string(REGEX MATCH "^[0-9]+\\.[0-9]+" soversion ${version})
  set_target_properties(tallgrass_shared PROPERTIES
    OUTPUT_NAME tallgrass C_VISIBILITY_PRESET hidden
    VERSION ${version} SOVERSION ${soversion})
  if(WIN32)
    set_target_properties(tallgrass_shared PROPERTIES PREFIX "")
  endif()
  if(MSVC) # tallgrass.lib is the static library.
    set_target_properties(tallgrass_shared PROPERTIES IMPORT_SUFFIX .dll.lib)
  endif()
  if(MINGW)
    target_link_options(tallgrass_shared PRIVATE -static-libgcc)
  endif()
  if(NOT TG_INSTALL)
    set_target_properties(tallgrass_shared PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()

set(two_files_folder "${PROJECT_BINARY_DIR}/two-files")
set(two_files "${two_files_folder}/tallgrass.h" "${two_files_folder}/tallgrass.c")
file(GLOB_RECURSE runtime_headers CONFIGURE_DEPENDS include/*.h src/runtime/*.h)
add_custom_command(
  OUTPUT ${two_files}
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${two_files_folder}"
          -P "${PROJECT_SOURCE_DIR}/cmake/two_files.cmake"
  DEPENDS ${runtime_sources} ${runtime_headers} cmake/two_files.cmake LICENSE
  VERBATIM)
add_custom_target(tallgrass_two_files DEPENDS ${two_files})
if(TG_INSTALL)
  set_target_properties(tallgrass_two_files PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
