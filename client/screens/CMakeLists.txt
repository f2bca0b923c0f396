bankshot_library(screens
  PUBLIC bankshot::lab bankshot::replay bankshot::view bankshot::sync bankshot::runtime bankshot::bots
  PRIVATE imgui::imgui tomlplusplus::tomlplusplus fmt::fmt)
bankshot_program(bankshot bankshot::screens bankshot::cli)
