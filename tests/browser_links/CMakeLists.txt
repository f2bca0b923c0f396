# A browser's end of both transports, for tests, fuzzing and load that need no browser.
bankshot_library(test_browser_links PUBLIC bankshot::enet bankshot::webrtc PRIVATE PkgConfig::enet fmt::fmt)
