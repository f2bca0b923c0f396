bankshot_tests(compat_player bankshot::play)
target_compile_definitions(compat_player_tests PRIVATE BANKSHOT_RELEASES="${CMAKE_CURRENT_SOURCE_DIR}/..")
