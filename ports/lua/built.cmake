# Writes OUTPUT, the part of the module that holds the text of HEADER and the name of LIBRARY.
file(READ "${HEADER}" header)
configure_file("${CMAKE_CURRENT_LIST_DIR}/built.lua.in" "${OUTPUT}" @ONLY)
file(TOUCH "${OUTPUT}")
