# Writes `output`, a source file that holds the system's Inter, so that the game is one file that needs no other.
function(bankshot_embed_fonts output)
  foreach(weight Medium Bold BlackItalic)
    find_file(BANKSHOT_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf
      HINTS ENV BANKSHOT_FONTS
      PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
            /Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
      PATH_SUFFIXES opentype/inter truetype/inter rsms-inter-fonts inter OTF TTF)
    if(NOT BANKSHOT_FONT_${weight})
      message(FATAL_ERROR "The font Inter-${weight} is missing. Install Inter (Debian: fonts-inter), "
                          "or set the variable BANKSHOT_FONTS to the folder that holds it.")
    endif()
    file(READ ${BANKSHOT_FONT_${weight}} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," ${weight}_bytes "${hex}")
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fonts.cpp.in ${output} @ONLY)
endfunction()
