# Generated code must match the runtime library, so it is made here and never committed.
file(GLOB schemas CONFIGURE_DEPENDS *.proto)
protobuf_generate(OUT_VAR generated PROTOS ${schemas} IMPORT_DIRS ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(${generated} PROPERTIES HEADER_FILE_ONLY ON)
list(TRANSFORM schemas REPLACE ".*/(.+)\\.proto" "\\1.pb.cc" OUTPUT_VARIABLE sources)
bankshot_write_unit(all.pb.cc ${sources})

add_library(bankshot_proto STATIC ${CMAKE_CURRENT_BINARY_DIR}/all.pb.cc ${generated})
add_library(bankshot::proto ALIAS bankshot_proto)
target_include_directories(bankshot_proto SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(bankshot_proto PUBLIC protobuf::libprotobuf-lite)
