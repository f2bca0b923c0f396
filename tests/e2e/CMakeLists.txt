# Each *_test.sh drives the real programs, whose folder it is given. Exit status 77 is a skip.
file(GLOB scripts CONFIGURE_DEPENDS *_test.sh)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME EndToEnd.${name} COMMAND bash ${script} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  # They mostly wait, so they start early, beside the tests that compute.
  set_tests_properties(EndToEnd.${name} PROPERTIES SKIP_RETURN_CODE 77 COST 100)
endforeach()
