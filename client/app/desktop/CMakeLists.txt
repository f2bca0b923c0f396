bankshot_library(desktop PUBLIC bankshot::app bankshot::sfml bankshot::runtime PRIVATE PkgConfig::qrencode)
bankshot_program(bankshot bankshot::desktop bankshot::cli)
