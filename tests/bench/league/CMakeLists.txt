bankshot_program(fill-league bankshot::test_league)
set_target_properties(fill-league PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
