# Writes the replays that tests/everywhere/run plays on every platform.
add_executable(wanderer wanderer.c)
target_link_libraries(wanderer PRIVATE tallgrass_tools)
