bankshot_library(browser PUBLIC bankshot::platform bankshot::net PRIVATE fmt::fmt)
