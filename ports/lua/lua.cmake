# The LuaJIT module. `tallgrass_lua` gathers it, with the shared library, in BUILD/lua: a folder
# whose contents drop into a game. `tallgrass_love` makes BUILD/love, the example game.
set(lua_source "${CMAKE_CURRENT_LIST_DIR}")
set(lua_folder "${PROJECT_BINARY_DIR}/lua")
set(lua_library "$<TARGET_FILE_NAME:tallgrass_shared>")
if(NOT WIN32) # The soname, so that a library of another release is never taken for this one.
  set(lua_library "$<TARGET_SONAME_FILE_NAME:tallgrass_shared>")
endif()

set(lua_built "${PROJECT_BINARY_DIR}/generated/built.lua")
add_custom_command(
  OUTPUT "${lua_built}"
  COMMAND "${CMAKE_COMMAND}" "-DHEADER=${two_files_folder}/tallgrass.h" "-DLIBRARY=${lua_library}"
          "-DOUTPUT=${lua_built}" -P "${lua_source}/built.cmake"
  DEPENDS ${two_files} "${lua_source}/built.cmake" "${lua_source}/built.lua.in"
  VERBATIM)

add_custom_target(tallgrass_lua
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${lua_folder}"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${lua_source}/tallgrass" "${lua_folder}/tallgrass"
  COMMAND "${CMAKE_COMMAND}" -E copy "${lua_built}" "${lua_folder}/tallgrass"
  COMMAND "${CMAKE_COMMAND}" -E copy "${lua_source}/tallgrass.lua" "${lua_folder}"
  COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:tallgrass_shared>" "${lua_folder}/${lua_library}"
  DEPENDS "${lua_built}"
  VERBATIM)
add_dependencies(tallgrass_lua tallgrass_shared tallgrass_two_files)

if(TG_INSTALL)
  set_target_properties(tallgrass_lua PROPERTIES EXCLUDE_FROM_ALL OFF)
  install(DIRECTORY "${lua_folder}/" DESTINATION "${CMAKE_INSTALL_DATADIR}/lua/5.1"
    FILES_MATCHING PATTERN *.lua)
endif()

if(TARGET tallgrass_cli AND NOT CMAKE_CROSSCOMPILING)
  set(love_folder "${PROJECT_BINARY_DIR}/love")
  set(love_world "${PROJECT_SOURCE_DIR}/examples/fernvale")
  file(GLOB love_images CONFIGURE_DEPENDS "${love_world}/art/*.png")
  add_custom_target(tallgrass_love
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${lua_source}/love" "${love_folder}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${lua_folder}" "${love_folder}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${love_folder}/art"
    COMMAND "${CMAKE_COMMAND}" -E copy ${love_images} "${love_folder}/art"
    COMMAND tallgrass_cli build "${love_world}" -o "${love_folder}/world.pack"
    VERBATIM)
  add_dependencies(tallgrass_love tallgrass_lua)
endif()
