# The npm package's two WebAssembly modules. They stand alone: Emscripten supplies the C library
# and setjmp, but none of its JavaScript.

# Each exports the C names that its JavaScript spells as `c.name`, so a wrong one does not link.
function(tg_web_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "STACK;MEMORY" "PARTS")
  set(exports "")
  add_executable(web_${name})
  foreach(part IN LISTS arg_PARTS)
    target_sources(web_${name} PRIVATE binding/${part}.c binding/${part}_layout.c)
    file(GLOB scripts CONFIGURE_DEPENDS package/src/${part}/*.js)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
    foreach(script IN LISTS scripts)
      file(READ "${script}" text)
      string(REGEX MATCHALL "c\\.tg_[a-z0-9_]+" found "${text}")
      list(APPEND exports ${found})
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES exports)
  list(TRANSFORM exports REPLACE "^c\\." "_")
  list(JOIN exports "," exports)

  set_target_properties(web_${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_libraries(web_${name} PRIVATE tallgrass_tools tallgrass_render)
  target_link_options(web_${name} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
    -sTOTAL_STACK=${arg_STACK} -sINITIAL_MEMORY=${arg_MEMORY}
    -sEXPORTED_FUNCTIONS=_malloc,_free,${exports})
endfunction()

tg_web_module(runtime PARTS runtime STACK 64KB MEMORY 256KB)
tg_web_module(tallgrass PARTS runtime tools STACK 8MB MEMORY 16MB)
target_sources(web_tallgrass PRIVATE binding/iconv.c)
