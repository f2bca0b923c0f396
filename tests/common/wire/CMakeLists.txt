bankshot_tests(wire bankshot::net bankshot::proto fmt::fmt bankshot::bots)
