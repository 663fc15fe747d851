# Generates code from specs into `folder`, and adds it to `target`. The library and plug-ins both
# come through here. ONLY_OPS limits what is generated; FLAGS go to the generator.
function(opferry_generate target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SPECS;ONLY_OPS;FLAGS;BYPRODUCTS")
  # The built-in families lie beside this file in a package, and with the specs in the source tree.
  set(families ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/families)
  if(NOT IS_DIRECTORY ${families})
    cmake_path(SET families NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../ops_yaml/families)
  endif()
  set(family_patterns ${families}/*.yaml)
  set(specs "")
  set(generated ${folder}/registration.cc ${folder}/mappings.cc ${arg_BYPRODUCTS})
  foreach(spec IN LISTS arg_SPECS)
    cmake_path(ABSOLUTE_PATH spec NORMALIZE)
    cmake_path(GET spec STEM op)
    cmake_path(GET spec PARENT_PATH spec_folder)
    list(APPEND specs ${spec})
    list(APPEND generated ${folder}/phi/ops/${op}.h)
    list(APPEND family_patterns ${spec_folder}/families/*.yaml)
    if(NOT arg_ONLY_OPS OR op IN_LIST arg_ONLY_OPS)
      list(APPEND generated ${folder}/phi/ops/${op}.cc)
    endif()
  endforeach()
  list(REMOVE_DUPLICATES family_patterns)
  file(GLOB family_files CONFIGURE_DEPENDS ${family_patterns})
  list(JOIN arg_ONLY_OPS "," only_ops)

  # The files are byproducts of a stamp, so that only those whose text changed are compiled again.
  add_custom_command(
    OUTPUT ${folder}/stamp
    BYPRODUCTS ${generated}
    COMMAND opferry::codegen --out=${folder} --families=${families} --only_ops=${only_ops}
            ${arg_FLAGS} ${specs}
    COMMAND ${CMAKE_COMMAND} -E touch ${folder}/stamp
    DEPENDS opferry::codegen ${specs} ${family_files}
    COMMENT "Generating code from the op specs"
    VERBATIM)
  add_custom_target(${target}_specs DEPENDS ${folder}/stamp)
  add_dependencies(${target} ${target}_specs)
  target_sources(${target} PRIVATE ${generated})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${folder}>)
endfunction()

# opferry_add_plugin(NAME [SPECS file.yaml...] [SOURCES file.cc...]) builds libNAME.so.
function(opferry_add_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SPECS;SOURCES")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "opferry_add_plugin takes SPECS and SOURCES, not ${arg_UNPARSED_ARGUMENTS}")
  endif()
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  add_library(${name} MODULE ${arg_SOURCES} ${here}/plugin_entry.cc)
  opferry_generate(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_generated
                   SPECS ${arg_SPECS} FLAGS --plugin)
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE opferry::opferry)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    target_compile_options(${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-O3>)
  endif()
  # A kernel that a spec declares and no source defines is a link error.
  target_link_options(${name} PRIVATE
                      LINKER:--no-undefined LINKER:--version-script=${here}/plugin_exports.map)
endfunction()
