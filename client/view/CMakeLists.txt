bankshot_library(view PUBLIC bankshot::game bankshot::platform PRIVATE fmt::fmt)
