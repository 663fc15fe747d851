# The build tree, an installed tree and the wheel have one layout, so find_package works on each.
include(CMakePackageConfigHelpers)

set(package lib/cmake/opferry)
set(exported opferry opferry-cli opferry-codegen)
set_target_properties(opferry-cli PROPERTIES EXPORT_NAME cli INSTALL_RPATH $ORIGIN/../lib)
set_target_properties(opferry-codegen PROPERTIES EXPORT_NAME codegen)
set_target_properties(${exported} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
add_executable(opferry::cli ALIAS opferry-cli)

foreach(file opferry-config.cmake OpferryCodegen.cmake plugin_entry.cc plugin_exports.map)
  configure_file(cmake/${file} ${package}/${file} COPYONLY)
  install(FILES cmake/${file} DESTINATION ${package})
endforeach()
file(GLOB families CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/ops_yaml ops_yaml/families/*.yaml)
foreach(file IN LISTS families)
  configure_file(ops_yaml/${file} ${package}/${file} COPYONLY)
  install(FILES ops_yaml/${file} DESTINATION ${package}/families)
endforeach()
write_basic_package_version_file(${package}/opferry-config-version.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/${package}/opferry-config-version.cmake DESTINATION ${package})

install(TARGETS ${exported} EXPORT opferry-targets RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
install(EXPORT opferry-targets NAMESPACE opferry:: DESTINATION ${package})
export(EXPORT opferry-targets NAMESPACE opferry:: FILE ${package}/opferry-targets.cmake)

foreach(header IN LISTS OPFERRY_PUBLIC_HEADERS)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION include/opferry/${folder})
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/generated/phi DESTINATION include/opferry
        FILES_MATCHING PATTERN *.h)
