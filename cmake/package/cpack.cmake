# An archive of the installed tree, and a .deb where Debian's tools can work out what it needs.
set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()

string(TOLOWER "tallgrass-${version}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_VERSION ${version})
set(CPACK_PACKAGE_VENDOR "The tallgrass authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${summary}")
set(CPACK_PACKAGE_DESCRIPTION "\
Grid movement, wild encounters, scripts, trainers, map features and saves as a
C library, with its headers, a LuaJIT module, and a tool that checks, builds
and plays worlds.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "") # `git archive` does that, without the build folders.

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-unifont, fonts-vlgothic")
# Only to link tallgrass::tools or tallgrass::render.
file(READ tools/packages.txt packages)
string(REGEX MATCH "\\[build\\][^[]*" packages "${packages}")
string(REGEX MATCHALL "[a-z0-9]+-dev" packages "${packages}")
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)

include(CPack)
