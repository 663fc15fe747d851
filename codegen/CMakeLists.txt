file(GLOB sources CONFIGURE_DEPENDS *.cc)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cc)
add_library(opferry_generator STATIC ${sources})
target_include_directories(opferry_generator PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(opferry_generator PUBLIC fmt::fmt opferry_yaml)
# It runs for milliseconds, and the whole build waits for it to compile.
target_compile_options(opferry_generator PRIVATE -O0)
opferry_compile_by_folder(opferry_generator)

add_executable(opferry-codegen main.cc)
add_executable(opferry::codegen ALIAS opferry-codegen)
target_link_libraries(opferry-codegen PRIVATE opferry_generator opferry_infermeta opferry_support gflags)
