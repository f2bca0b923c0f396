bankshot_tests(platform bankshot::sfml SDL2::SDL2)
