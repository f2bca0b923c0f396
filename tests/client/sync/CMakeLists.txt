bankshot_tests(sync bankshot::test_online bankshot::test_support)
