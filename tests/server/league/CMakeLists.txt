bankshot_tests(league bankshot::pages bankshot::webhook bankshot::replay_json bankshot::test_league bankshot::test_online)
target_compile_definitions(league_tests PRIVATE LEAGUE_VERSION_1="${CMAKE_CURRENT_SOURCE_DIR}/version-1.sqlite")
