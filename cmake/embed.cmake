# Writes OUTPUT, a C file that holds the files of FOLDER as the tg_memory_file array NAME.
# Their paths begin with PREFIX.
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
list(SORT paths)
set(arrays "")
set(rows "")
set(index 0)
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${PREFIX}${path}\", file${index}, sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"tallgrass/compiler.h\"\n${arrays}const tg_memory_file ${NAME}[] = {\n${rows}    {0},\n};\n")
