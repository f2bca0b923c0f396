bankshot_library(screens
  PUBLIC bankshot::platform bankshot::game
  PRIVATE imgui::imgui tomlplusplus::tomlplusplus fmt::fmt)
