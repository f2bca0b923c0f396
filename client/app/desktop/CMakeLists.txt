bankshot_library(desktop PUBLIC bankshot::app bankshot::sfml bankshot::runtime)
bankshot_program(bankshot bankshot::desktop bankshot::cli)
