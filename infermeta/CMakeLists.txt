# Objects, since both the generator and the library contain them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(opferry_infermeta OBJECT ${sources})
target_include_directories(opferry_infermeta PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(opferry_infermeta PUBLIC fmt::fmt)
opferry_compile_by_folder(opferry_infermeta)
