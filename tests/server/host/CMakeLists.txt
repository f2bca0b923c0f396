bankshot_tests(host bankshot::test_online PkgConfig::enet)
