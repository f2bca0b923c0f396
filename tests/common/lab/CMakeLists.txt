bankshot_tests(lab bankshot::lab bankshot::test_support)
