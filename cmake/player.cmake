# The player, where its libraries are installed. It is a program of its own, so the tool needs
# neither SDL nor Pango, and it cannot see the private headers under src/.
if(TG_LIBRARY_SOURCES)
  return() # pkg-config would find the libraries of the machine that builds.
endif()
pkg_check_modules(PLAYER_LIBRARIES IMPORTED_TARGET sdl2>=2.0.14 pangocairo>=1.44)
if(NOT PLAYER_LIBRARIES_FOUND)
  message(WARNING "SDL2 or Pango is missing, so `tallgrass play` will not work; all else will.")
  return()
endif()

file(GLOB_RECURSE player_sources CONFIGURE_DEPENDS src/player/*.c)
list(FILTER player_sources EXCLUDE REGEX "/main\\.c$")
add_library(player_parts STATIC ${player_sources})
target_include_directories(player_parts PUBLIC src/player)
target_compile_definitions(player_parts PRIVATE _POSIX_C_SOURCE=200809L
  $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE st_ctim=st_ctimespec>)
target_link_libraries(player_parts
  PUBLIC tallgrass_tools tallgrass_render PkgConfig::PLAYER_LIBRARIES m)

add_executable(tallgrass_player src/player/main.c)
set_target_properties(tallgrass_player PROPERTIES OUTPUT_NAME tallgrass-player)
target_link_libraries(tallgrass_player PRIVATE player_parts)
