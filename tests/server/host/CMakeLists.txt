bankshot_tests(host bankshot::test_online bankshot::runtime PkgConfig::enet)
