bankshot_library(screens PUBLIC bankshot::ui bankshot::lab bankshot::replay bankshot::bots PRIVATE fmt::fmt)
