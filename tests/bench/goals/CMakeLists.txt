bankshot_program(denied-goals bankshot::test_online)
set_target_properties(denied-goals PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
