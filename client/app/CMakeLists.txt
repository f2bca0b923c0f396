bankshot_library(app PUBLIC bankshot::screens PRIVATE fmt::fmt)
