# Each *.test.js drives real Chromium against the real server. Exit status 77 is a skip.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
set(lane 0)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME Browser.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/isolated.sh node ${script})
  # These are the longest tests, so they start first. Drawing without a graphics card is heavy, so two run at a time.
  math(EXPR lane "1 - ${lane}")
  set_tests_properties(Browser.${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS browser COST 200
    RESOURCE_LOCK browser_${lane} TIMEOUT 900 ENVIRONMENT BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()

add_test(NAME Browser.tunnel COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tunnel.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(Browser.tunnel PROPERTIES SKIP_RETURN_CODE 77 LABELS browser RESOURCE_LOCK browser_0 TIMEOUT 900)

# The page's modules against stand-ins, which takes no browser.
add_test(NAME Browser.modules COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/isolated.sh node ${CMAKE_CURRENT_SOURCE_DIR}/modules.unit.js)
set_tests_properties(Browser.modules PROPERTIES SKIP_RETURN_CODE 77 LABELS browser)
