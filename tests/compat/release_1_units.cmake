# scripts/check-release-1 adds this to release 1's project, and compiles each of its folders as one unit, which
# takes a third of the time. These files cannot join in, since each shares a private name with a neighbour.
function(compile_apart folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  set_source_files_properties(${ARGN} DIRECTORY ${folder} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

cmake_language(DEFER CALL compile_apart client/cli checks_command.cpp replay_command.cpp)
cmake_language(DEFER CALL compile_apart client/sync interpolator.cpp)
cmake_language(DEFER CALL compile_apart common/net known_keys.cpp)
cmake_language(DEFER CALL compile_apart common/wire scoresheet.cpp)
