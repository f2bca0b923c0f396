bankshot_tests(wire bankshot::wire bankshot::proto bankshot::bots)
