# Each *_test.sh drives the real programs, whose folder it is given. Exit status 77 is a skip.
file(GLOB scripts CONFIGURE_DEPENDS *_test.sh)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME EndToEnd.${name} COMMAND bash ${script} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  # They mostly wait, so they start early, beside the tests that compute.
  set_tests_properties(EndToEnd.${name} PROPERTIES SKIP_RETURN_CODE 77 COST 100)
endforeach()

# For LD_PRELOAD. It is loaded into programs that have no sanitizer too.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(slow_disk MODULE slow_disk.cpp)
  target_compile_options(slow_disk PRIVATE ${BANKSHOT_WARNINGS} -fno-sanitize=all)
  target_link_options(slow_disk PRIVATE -fno-sanitize=all)
  target_link_libraries(slow_disk PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(slow_disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

  add_executable(hosted_server hosted_server.cpp)
  bankshot_compile_as_ours(hosted_server test)
  target_link_libraries(hosted_server PRIVATE bankshot::runtime)
  set_target_properties(hosted_server PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endif()
