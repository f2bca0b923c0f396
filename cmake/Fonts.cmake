# Finds the game's three styles of Inter, as the list BANKSHOT_FONT_FILES, and puts them beside the programs.
foreach(weight Medium Bold BlackItalic)
  find_file(BANKSHOT_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf
    HINTS ENV BANKSHOT_FONTS
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
          /Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
    PATH_SUFFIXES opentype/inter truetype/inter rsms-inter-fonts inter OTF TTF
    NO_CMAKE_FIND_ROOT_PATH)
  if(NOT BANKSHOT_FONT_${weight})
    message(FATAL_ERROR "The font Inter-${weight} is missing. Install Inter (Debian: fonts-inter), "
                        "or set the variable BANKSHOT_FONTS to the folder that holds it.")
  endif()
  list(APPEND BANKSHOT_FONT_FILES ${BANKSHOT_FONT_${weight}})
endforeach()
file(COPY ${BANKSHOT_FONT_FILES} DESTINATION ${PROJECT_BINARY_DIR}/bin/fonts)
