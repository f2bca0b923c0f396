bankshot_library(flags PUBLIC CLI11::CLI11 PRIVATE fmt::fmt)
