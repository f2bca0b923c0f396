bankshot_tests(screens bankshot::screens)
