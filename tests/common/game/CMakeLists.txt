bankshot_tests(game bankshot::test_support)
