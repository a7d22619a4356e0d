# These need the cross compiler, so `make gba-test` runs them, and ctest does not.
add_executable(gba_checks rig.c tiled_world.c playing.c pictures.c battery.c limits.c)
target_link_libraries(gba_checks PRIVATE test_support gba_emulator)
add_dependencies(gba_checks tallgrass-gba replay_in_rom)
