bankshot_library(screens PUBLIC bankshot::ui bankshot::lab bankshot::replay bankshot::bots PRIVATE fmt::fmt PkgConfig::qrencode
  APART "/(lab|drills|tutorial|replays|join|main_menu)/")
