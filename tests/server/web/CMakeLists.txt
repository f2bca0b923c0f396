bankshot_tests(web bankshot::runtime bankshot::sync bankshot::test_browser_links)
