# The port's programs for this computer. Those for the console are built by the Makefile beside this.
add_library(gba_host STATIC host/bytes.c host/cartridge.c host/report.c)
target_include_directories(gba_host PUBLIC .)
target_link_libraries(gba_host PUBLIC tallgrass_tools tallgrass_render)
target_compile_definitions(gba_host PUBLIC _POSIX_C_SOURCE=200809L
  "TG_GBA_PROGRAMS=\"${PROJECT_SOURCE_DIR}/build/gba\"")

find_package(Freetype QUIET)
if(FREETYPE_FOUND)
  file(GLOB converter_sources CONFIGURE_DEPENDS host/converter/*.c)
  add_executable(tallgrass-gba ${converter_sources})
  target_link_libraries(tallgrass-gba PRIVATE gba_host Freetype::Freetype ${compiler_libraries} m)
endif()

find_library(MGBA mgba)
if(MGBA)
  add_library(gba_emulator STATIC host/emulator.c)
  target_link_libraries(gba_emulator PUBLIC gba_host PRIVATE "${MGBA}")
  add_executable(replay_in_rom "${PROJECT_SOURCE_DIR}/tests/gba/replay_in_rom.c")
  target_link_libraries(replay_in_rom PRIVATE gba_emulator)
endif()
