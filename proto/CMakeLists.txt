# Generated code must match the runtime library, so it is made here and never committed.
file(GLOB schemas CONFIGURE_DEPENDS *.proto)
add_library(bankshot_proto STATIC ${schemas})
add_library(bankshot::proto ALIAS bankshot_proto)
protobuf_generate(TARGET bankshot_proto IMPORT_DIRS ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(bankshot_proto SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(bankshot_proto PUBLIC protobuf::libprotobuf-lite)
