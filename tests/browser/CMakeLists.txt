# Each *.test.js drives real Chromium against the real server. One that finds no browser client is skipped.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME Browser.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/isolated.sh node ${script})
  # Drawing without a graphics card takes every core that there is.
  set_tests_properties(Browser.${name} PROPERTIES
    SKIP_RETURN_CODE 77 LABELS browser RUN_SERIAL ON TIMEOUT 900 ENVIRONMENT BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
