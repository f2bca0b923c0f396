bankshot_tests(net bankshot::net)
