bankshot_tests(screens bankshot::screens SDL2::SDL2)

if(UNIX AND NOT APPLE)
  add_subdirectory(x11)
endif()
