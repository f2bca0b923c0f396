bankshot_program(bankshot-flood bankshot::net)
set_target_properties(bankshot-flood PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
