bankshot_program(netcode-bench bankshot::test_online)
set_target_properties(netcode-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
