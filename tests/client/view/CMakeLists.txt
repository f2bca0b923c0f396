bankshot_tests(view bankshot::view bankshot::bots bankshot::test_support)
