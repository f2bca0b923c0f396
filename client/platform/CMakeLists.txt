bankshot_library(platform PUBLIC bankshot::physics PRIVATE sfml-graphics sfml-audio SDL2::SDL2)

include(${CMAKE_CURRENT_SOURCE_DIR}/EmbedFonts.cmake)
bankshot_embed_fonts(${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp)
target_sources(bankshot_platform PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp)

if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(bankshot_platform PRIVATE X11::X11)
  target_compile_definitions(bankshot_platform PRIVATE BANKSHOT_X11)
endif()
