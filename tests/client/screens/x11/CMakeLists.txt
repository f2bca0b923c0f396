bankshot_tests(real_window bankshot::runtime bankshot::sync  fmt::fmt)
add_dependencies(real_window_tests bankshot)
target_compile_definitions(real_window_tests PRIVATE BANKSHOT_PROGRAM="$<TARGET_FILE:bankshot>")
