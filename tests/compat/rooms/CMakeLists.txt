bankshot_tests(compat_rooms bankshot::league bankshot::test_online)
target_compile_definitions(compat_rooms_tests PRIVATE BANKSHOT_RELEASE_2="${CMAKE_CURRENT_SOURCE_DIR}/../release-2")
