bankshot_program(lossy-link bankshot::net bankshot::sockets)
set_target_properties(lossy-link PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
