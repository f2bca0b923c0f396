# This needs no library at all, so that it can be built for any processor. See scripts/check-determinism.
bankshot_program(golden-match bankshot::game)
set_target_properties(golden-match PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_test(NAME Determinism.AScriptedMatchHasTheGoldenHash COMMAND golden-match)
