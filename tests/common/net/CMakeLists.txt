bankshot_tests(net bankshot::enet PkgConfig::enet)
