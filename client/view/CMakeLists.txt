bankshot_library(view PUBLIC bankshot::game bankshot::platform PRIVATE bankshot::replay PkgConfig::utf8proc fmt::fmt
  APART /hud/)
