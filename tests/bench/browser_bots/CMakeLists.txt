bankshot_program(browser-bots bankshot::cli bankshot::test_browser_links)
set_target_properties(browser-bots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
