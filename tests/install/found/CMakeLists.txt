# Links each installed target. PKG_CONFIG_PATH and LD_LIBRARY_PATH play no part.
cmake_minimum_required(VERSION 3.18)
project(editor C)

find_package(tallgrass 0.0 QUIET)
if(tallgrass_FOUND)
  message(FATAL_ERROR "Another minor release was accepted")
endif()
find_package(tallgrass QUIET COMPONENTS sound)
if(tallgrass_FOUND)
  message(FATAL_ERROR "An unknown component was accepted")
endif()

find_package(tallgrass REQUIRED COMPONENTS tools render)
add_executable(editor ../editor.c)
target_link_libraries(editor PRIVATE tallgrass::tools tallgrass::render)

add_executable(game "${GAME}")
target_link_libraries(game PRIVATE tallgrass::shared)

add_library(plugin MODULE "${GAME}")
target_link_libraries(plugin PRIVATE -Wl,--whole-archive tallgrass::tallgrass -Wl,--no-whole-archive)
