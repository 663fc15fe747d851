file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(opferry-cli ${sources})
target_link_libraries(opferry-cli PRIVATE opferry fmt::fmt gflags nlohmann_json::nlohmann_json)
set_target_properties(opferry-cli PROPERTIES OUTPUT_NAME opferry)
