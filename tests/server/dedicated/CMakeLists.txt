bankshot_tests(dedicated bankshot::dedicated)
