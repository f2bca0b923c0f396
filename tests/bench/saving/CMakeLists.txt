bankshot_program(saving-bench bankshot::host)
set_target_properties(saving-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
