bankshot_program(bankshot-flood bankshot::enet)
set_target_properties(bankshot-flood PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
