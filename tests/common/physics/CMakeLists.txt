bankshot_tests(physics bankshot::physics)
