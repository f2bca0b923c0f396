bankshot_library(play
  PUBLIC bankshot::controls bankshot::sync bankshot::host
  PRIVATE bankshot::replay PkgConfig::sodium tomlplusplus::tomlplusplus fmt::fmt)
