# These call only the os_windows.cpp files, so they link without our other libraries. See scripts/check-windows.
bankshot_tests(windows bankshot::sockets)
