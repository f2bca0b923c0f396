bankshot_tests(platform bankshot::platform SDL2::SDL2)
