# What `cmake --install` copies. No installed file names its prefix, so the tree may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(templates "${CMAKE_CURRENT_LIST_DIR}/package")
set(generated "${PROJECT_BINARY_DIR}/generated")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tallgrass")

# Installs a library as tallgrass::NAME, in the export file of a component.
function(tg_install_library target name component)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS ${target} EXPORT tallgrass-${component}
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endfunction()

# `flags` are the linker's.
function(tg_install_pkg_config name description flags)
  set(folder "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
  file(RELATIVE_PATH to_headers "${folder}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file("${templates}/library.pc.in" "${generated}/${name}.pc" @ONLY)
  install(FILES "${generated}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

# The system's libraries are found anew by whoever links, so their paths here are not exported.
function(tg_install_component component description ours)
  set(target tallgrass_${component})
  get_target_property(links ${target} INTERFACE_LINK_LIBRARIES)
  set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES "$<BUILD_INTERFACE:${links}>")
  tg_install_library(${target} ${component} ${component})
  install(EXPORT tallgrass-${component} NAMESPACE tallgrass:: DESTINATION "${package_folder}")
  list(JOIN ${component}_needs " -l" theirs)
  tg_install_pkg_config(tallgrass-${component} "${description}" "${ours} -l${theirs}")
endfunction()

tg_install_library(tallgrass tallgrass runtime)
if(TARGET tallgrass_shared)
  tg_install_library(tallgrass_shared shared runtime)
endif()
install(EXPORT tallgrass-runtime NAMESPACE tallgrass:: DESTINATION "${package_folder}")
tg_install_pkg_config(tallgrass "${summary}" -ltallgrass)
install(FILES ${two_files} DESTINATION "${CMAKE_INSTALL_DATADIR}/tallgrass")

# Libraries built from source are not installed, so neither are the two that would need them.
if(TG_TOOLS AND NOT TG_LIBRARY_SOURCES)
  set(render_needs png gif m)
  set(tools_needs ${LIBRARIES_LIBRARIES} b64 csv ${render_needs})
  if(NOT Iconv_IS_BUILT_IN)
    list(APPEND tools_needs iconv)
  endif()
  tg_install_component(render "The tallgrass software renderer" "-ltallgrass_render -ltallgrass")
  # The analyses call into the runtime's private parts, which the shared library hides.
  tg_install_component(tools "The tallgrass compiler and analyses"
    "-ltallgrass_tools -ltallgrass_render \${libdir}/libtallgrass.a")
  file(GLOB headers CONFIGURE_DEPENDS include/tallgrass/*.h)
else()
  file(STRINGS include/tallgrass/tallgrass.h headers REGEX "^#include")
  list(TRANSFORM headers REPLACE "#include \"(.*)\"" "include/\\1")
  list(APPEND headers include/tallgrass/tallgrass.h)
endif()
install(FILES ${headers} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/tallgrass")

configure_file("${templates}/config.cmake.in" "${generated}/tallgrass-config.cmake" @ONLY)
write_basic_package_version_file("${generated}/tallgrass-config-version.cmake"
  VERSION ${version} COMPATIBILITY SameMinorVersion)
install(FILES "${generated}/tallgrass-config.cmake" "${generated}/tallgrass-config-version.cmake"
  DESTINATION "${package_folder}")

# `play` looks for the player beside the tool.
foreach(program tallgrass_cli tallgrass_player)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()

set(manual "${CMAKE_INSTALL_DATAROOTDIR}/doc/tallgrass")
install(FILES LICENSE DESTINATION "${manual}" RENAME copyright)
if(TG_TOOLS)
  install(FILES README.md CHANGELOG.md DESTINATION "${manual}")
  install(DIRECTORY docs examples DESTINATION "${manual}" PATTERN *.tiled-session EXCLUDE)
endif()

if(top_level)
  include("${templates}/cpack.cmake")
endif()
