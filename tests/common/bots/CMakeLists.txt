bankshot_tests(bots bankshot::bots bankshot::test_support)
