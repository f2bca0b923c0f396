bankshot_tests(sync bankshot::test_online)
