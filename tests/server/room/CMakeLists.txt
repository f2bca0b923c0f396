bankshot_tests(room bankshot::room)
