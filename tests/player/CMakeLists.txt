# The player without its window; tests/window/run drives the real one.
file(GLOB player_tests CONFIGURE_DEPENDS *_test.c)
add_executable(player_test rig.c ${player_tests})
target_link_libraries(player_test PRIVATE test_support player_parts)
add_dependencies(player_test tallgrass_player)
add_test(NAME player_test COMMAND player_test)
