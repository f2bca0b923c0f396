bankshot_library(host PUBLIC bankshot::game CLI11::CLI11 PRIVATE fmt::fmt)
