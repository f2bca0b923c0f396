bankshot_library(play
  PUBLIC bankshot::controls bankshot::sync bankshot::host
  PRIVATE PkgConfig::sodium tomlplusplus::tomlplusplus fmt::fmt)
