# The libraries that the tool needs: sets compiler_libraries and picture_libraries. They are the
# system's, unless TG_LIBRARY_SOURCES names a folder that tools/library-sources filled. Then they
# are built with this project's toolchain, which is the default for Windows and Emscripten.
set(default_sources "")
if(WIN32 OR EMSCRIPTEN)
  set(default_sources "${PROJECT_SOURCE_DIR}/build/library-sources")
endif()
set(TG_LIBRARY_SOURCES "${default_sources}" CACHE PATH
  "The sources of the tool's libraries; empty to use the system's libraries")

if(NOT TG_LIBRARY_SOURCES)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET expat yajl zlib libzstd libutf8proc)
  find_library(B64_LIBRARY b64 REQUIRED)
  find_library(CSV_LIBRARY csv REQUIRED)
  find_package(Iconv REQUIRED)
  find_package(PNG REQUIRED)
  find_package(GIF 5.1 REQUIRED)
  set(compiler_libraries PkgConfig::LIBRARIES ${B64_LIBRARY} ${CSV_LIBRARY} Iconv::Iconv)
  set(picture_libraries PNG::PNG GIF::GIF)
  return()
endif()

if(NOT EXISTS "${TG_LIBRARY_SOURCES}/packages")
  message(FATAL_ERROR "${TG_LIBRARY_SOURCES} holds no sources: run tools/library-sources")
endif()
set(sources "${TG_LIBRARY_SOURCES}")
set(headers "${PROJECT_BINARY_DIR}/library-headers")

# The libraries' own build scripts are not used: three have none for CMake, and the others would
# each bring programs, tests and install rules. FILES are patterns within FOLDER.
function(tg_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "FILES;DEFINE;USERS_DEFINE")
  list(TRANSFORM arg_FILES PREPEND "${sources}/${arg_FOLDER}/")
  file(GLOB files ${arg_FILES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  # Our warnings are not theirs.
  set_target_properties(${name} PROPERTIES COMPILE_OPTIONS -w C_EXTENSIONS ON)
  target_include_directories(${name} SYSTEM PUBLIC "${sources}/${arg_FOLDER}" "${headers}")
  target_compile_definitions(${name} PRIVATE ${arg_DEFINE} PUBLIC ${arg_USERS_DEFINE})
endfunction()

file(CONFIGURE OUTPUT "${headers}/expat_config.h" CONTENT [[
#define BYTEORDER (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4321 : 1234)
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
#ifndef _WIN32
#define XML_DEV_URANDOM 1
#endif
]])
file(GLOB yajl_headers "${sources}/yajl/src/api/*.h")
file(COPY ${yajl_headers} DESTINATION "${headers}/yajl")
configure_file("${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt" "${headers}/pnglibconf.h"
  COPYONLY)

tg_library(tg_expat FOLDER expat/expat/lib FILES xmlparse.c xmlrole.c xmltok.c
  USERS_DEFINE XML_STATIC)
tg_library(tg_yajl FOLDER yajl/src
  FILES yajl.c yajl_alloc.c yajl_buf.c yajl_encode.c yajl_gen.c yajl_lex.c yajl_parser.c)
tg_library(tg_zlib FOLDER zlib
  FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
tg_library(tg_zstd FOLDER libzstd/lib FILES common/*.c decompress/*.c DEFINE ZSTD_DISABLE_ASM)
tg_library(tg_utf8proc FOLDER utf8proc FILES utf8proc.c USERS_DEFINE UTF8PROC_STATIC)
tg_library(tg_b64 FOLDER libb64/include FILES ../src/*.c)
tg_library(tg_csv FOLDER libcsv FILES libcsv.c)
tg_library(tg_png FOLDER libpng1.6
  FILES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c
  DEFINE PNG_ARM_NEON_OPT=0)
target_link_libraries(tg_png PRIVATE tg_zlib)
tg_library(tg_gif FOLDER giflib FILES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-*.c)

set(compiler_libraries tg_expat tg_yajl tg_zlib tg_zstd tg_utf8proc tg_b64 tg_csv)
set(picture_libraries tg_png tg_gif)
