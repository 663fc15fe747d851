# Gives the targets opferry::opferry, opferry::cli and opferry::codegen, and opferry_add_plugin.
include(${CMAKE_CURRENT_LIST_DIR}/opferry-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/OpferryCodegen.cmake)
