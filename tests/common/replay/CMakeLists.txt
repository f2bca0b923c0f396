bankshot_tests(replay bankshot::replay bankshot::bots bankshot::test_support)
target_compile_definitions(replay_tests PRIVATE BANKSHOT_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
