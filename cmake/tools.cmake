# The tools library (compiler and analyses), the renderer and the command-line tool.
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")

# Adds the files of a folder to a target, as an array of tg_memory_file.
function(tg_embed target name folder prefix)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*")
  set(output "${PROJECT_BINARY_DIR}/generated/${name}.c")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}"
            "-DPREFIX=${prefix}" "-DOUTPUT=${output}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# In both libraries, since each links without the other.
set(system_sources src/system/posix.c)
if(WIN32)
  set(system_sources src/system/windows/encodings.c src/system/windows/files.c)
endif()

file(GLOB_RECURSE tools_sources CONFIGURE_DEPENDS src/compiler/*.c src/analysis/*.c)
add_library(tallgrass_tools STATIC ${tools_sources} ${system_sources})
add_library(tallgrass::tools ALIAS tallgrass_tools)
tg_embed(tallgrass_tools tg_stdlib stdlib "stdlib/")
target_include_directories(tallgrass_tools PRIVATE src)
target_compile_definitions(tallgrass_tools PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(tallgrass_tools PUBLIC tallgrass PRIVATE ${compiler_libraries} m)

file(GLOB render_sources CONFIGURE_DEPENDS src/render/*.c)
add_library(tallgrass_render STATIC ${render_sources} ${system_sources})
add_library(tallgrass::render ALIAS tallgrass_render)
target_include_directories(tallgrass_render PRIVATE src)
target_link_libraries(tallgrass_render PUBLIC tallgrass PRIVATE ${picture_libraries} m)

# The field guide's page, and its pictures.
tg_embed(tallgrass_tools tg_guide_page src/analysis/guide/page "")
target_link_libraries(tallgrass_tools PRIVATE tallgrass_render)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(tallgrass_cli ${cli_sources})
set_target_properties(tallgrass_cli PROPERTIES OUTPUT_NAME tallgrass)
tg_embed(tallgrass_cli tg_starter_world examples/starter "")
target_include_directories(tallgrass_cli PRIVATE src)
target_compile_definitions(tallgrass_cli PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(tallgrass_cli PRIVATE tallgrass_tools tallgrass_render ${compiler_libraries} m)
if(WIN32)
  target_sources(tallgrass_cli PRIVATE src/system/windows/start.c)
  # MinGW's isinf and isfinite convert to float in a branch that they never take.
  target_compile_options(tallgrass_tools PRIVATE -Wno-float-conversion)
  target_compile_options(tallgrass_cli PRIVATE -Wno-float-conversion)
  # No DLL of the compiler's, and the stack that Linux gives.
  target_link_options(tallgrass_cli PRIVATE -municode -static LINKER:--stack,8388608)
endif()
