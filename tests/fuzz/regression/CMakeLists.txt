bankshot_tests(fuzz bankshot::fuzz_targets)
target_compile_definitions(fuzz_tests PRIVATE BANKSHOT_FINDINGS="${CMAKE_CURRENT_SOURCE_DIR}/findings")
