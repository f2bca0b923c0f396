bankshot_tests(net bankshot::net PkgConfig::enet)
