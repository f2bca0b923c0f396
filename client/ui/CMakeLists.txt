bankshot_library(ui PUBLIC bankshot::view bankshot::play PRIVATE fmt::fmt)
