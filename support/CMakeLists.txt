# Objects, since both the generator and the library contain them.
add_library(opferry_support OBJECT files.cc text.cc yaml_limits.cc yaml_node.cc)
target_include_directories(opferry_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(opferry_support PUBLIC fmt::fmt opferry_yaml)
opferry_compile_by_folder(opferry_support)
