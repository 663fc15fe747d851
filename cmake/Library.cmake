# libopferry.so. Sources are found by folder and by op name, so that adding an op edits no file.
set(generated ${PROJECT_BINARY_DIR}/generated)

file(GLOB specs CONFIGURE_DEPENDS ops_yaml/*.yaml)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     phi/core/*.cc phi/layout/*.cc phi/io/*.cc phi/plan/*.cc phi/testing/*.cc
     phi/backends/*.cc phi/backends/*.cu fluid_compat/*.cc)
file(GLOB kernels CONFIGURE_DEPENDS phi/kernels/*/*.cc phi/kernels/*/*.cu)
if(OPFERRY_OPS)
  string(REPLACE "," ";" only_ops "${OPFERRY_OPS}")
  list(JOIN only_ops "|" op_pattern)
  list(FILTER kernels INCLUDE REGEX "/(${op_pattern})\\.c[cu]$")
endif()
list(APPEND sources ${kernels})

set(codegen_flags "")
if(OPFERRY_HAS_CUDA)
  list(FILTER sources EXCLUDE REGEX "/phi/backends/gpu/no_cuda\\.cc$")
else()
  list(FILTER sources EXCLUDE REGEX "/phi/(backends|kernels)/gpu(/portable(/[a-z]*)?)?/[^/]*$")
  list(APPEND sources phi/backends/gpu/no_cuda.cc)
  set(codegen_flags --without_backends=gpu)
endif()
if(NOT kernels MATCHES "/phi/kernels/onednn/")
  list(FILTER sources EXCLUDE REGEX "/phi/backends/onednn/[^/]*$")
endif()

set(proto ${PROJECT_SOURCE_DIR}/fluid_compat/files/legacy.proto)
set(wire ${PROJECT_BINARY_DIR}/wire)
file(MAKE_DIRECTORY ${wire})
add_custom_command(
  OUTPUT ${wire}/legacy.pb.h ${wire}/legacy.pb.cc
  COMMAND ${OPFERRY_PROTOC} --cpp_out=${wire} -I${PROJECT_SOURCE_DIR}/fluid_compat/files ${proto}
  DEPENDS ${proto}
  VERBATIM)

# The recorder runs under Paddle's interpreter, which need not have opferry, so it travels as text.
set(recorder ${PROJECT_SOURCE_DIR}/fluid_compat/record/paddle_recorder.py)
file(READ ${recorder} OPFERRY_RECORDER)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recorder})
file(CONFIGURE OUTPUT ${wire}/paddle_recorder.inc CONTENT "R\"python(@OPFERRY_RECORDER@)python\"\n" @ONLY)

# fluid_compat/rewrites/NAME.cc defines rewrites::NAME(), which lists that file's rewrites.
file(GLOB families CONFIGURE_DEPENDS fluid_compat/rewrites/*.cc)
list(TRANSFORM families REPLACE ".*/(.*)\\.cc" "\\1")
list(JOIN families "(), " declarations)
list(JOIN families ", " addresses)
file(CONFIGURE OUTPUT ${wire}/rewrite_families.h @ONLY CONTENT
     "namespace opferry::fluid_compat::rewrites {
std::vector<Rewrite> @declarations@();
inline constexpr auto kFamilies = {@addresses@};
}
")

# What users and plug-ins may include. None of these includes a third-party header.
file(GLOB OPFERRY_PUBLIC_HEADERS CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     infermeta/*.h infermeta/rules/*.h support/files.h phi/core/*.h phi/layout/*.h phi/io/*.h
     phi/plan/*.h phi/testing/conformance*.h fluid_compat/*.h fluid_compat/record/*.h
     phi/backends/cpu/elementwise.h phi/backends/cpu/host_memory.h phi/backends/gpu/cuda_device.h)
list(REMOVE_ITEM OPFERRY_PUBLIC_HEADERS infermeta/format.h)
set(header_hashes "")
foreach(header IN LISTS OPFERRY_PUBLIC_HEADERS)
  file(SHA1 ${PROJECT_SOURCE_DIR}/${header} hash)
  string(APPEND header_hashes ${hash})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${OPFERRY_PUBLIC_HEADERS})
string(SHA1 OPFERRY_HEADERS_HASH ${header_hashes})
string(SUBSTRING ${OPFERRY_HEADERS_HASH} 0 8 OPFERRY_HEADERS_HASH)
configure_file(phi/version.h.in ${generated}/phi/version.h)

add_library(opferry SHARED)
add_library(opferry::opferry ALIAS opferry)
opferry_generate(opferry ${generated} SPECS ${specs} ONLY_OPS ${only_ops} FLAGS ${codegen_flags}
                 BYPRODUCTS ${generated}/phi/ops.h ${generated}/ops.pyi)
if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(op-table VERBATIM
                    COMMAND opferry::codegen --op_table=${PROJECT_SOURCE_DIR}/docs/op-table.md ${specs})
endif()
target_compile_features(opferry PUBLIC cxx_std_20)
target_include_directories(opferry PUBLIC
                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/opferry>)
target_include_directories(opferry SYSTEM PRIVATE ${wire} ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
# SSSE3 has all that the SSE4 loops would use.
target_compile_definitions(opferry PRIVATE HWY_DISABLED_TARGETS=HWY_SSE4)
set(libraries opferry_dnnl fmt::fmt opferry_yaml glog::glog hwy::hwy hwy::hwy_contrib Eigen3::Eigen
              protobuf::libprotobuf-lite OpenMP::OpenMP_CXX ${CMAKE_DL_LIBS})
target_link_libraries(opferry PRIVATE opferry_infermeta opferry_support ${libraries})

# Takes the sources that match `pattern` out of the list, to compile them with options of their own.
add_custom_target(opferry_wire DEPENDS ${wire}/legacy.pb.h)
function(opferry_part name pattern)
  set(own ${sources})
  list(FILTER own INCLUDE REGEX ${pattern})
  list(REMOVE_ITEM sources ${own})
  set(sources ${sources} PARENT_SCOPE)
  add_library(${name} OBJECT ${own})
  target_compile_options(${name} PRIVATE ${ARGN})
  target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:opferry,COMPILE_DEFINITIONS>)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR} ${generated})
  target_include_directories(${name} SYSTEM PRIVATE ${wire})
  target_link_libraries(${name} PRIVATE ${libraries})
  add_dependencies(${name} opferry_specs opferry_wire)
  opferry_compile_by_folder(${name})
  target_sources(opferry PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

# Code that runs once for a file or a report is built small, which is also quicker to compile.
list(APPEND sources ${wire}/legacy.pb.cc)
opferry_part(opferry_cold "/(phi/testing|fluid_compat/(cases|record|survey))/[^/]*$" $<$<CONFIG:Release>:-Os>)
set_source_files_properties(${generated}/mappings.cc PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
opferry_part(opferry_mild "/(phi/plan|phi/io|fluid_compat|wire)(/[a-z]*)?/[^/]*$" $<$<CONFIG:Release>:-O2>)
# The backends' loops are not exported, so the linker drops those that no op in the build uses.
set(exported_loops ${sources})
list(FILTER exported_loops INCLUDE REGEX "/phi/backends/cpu/host_[a-z]*\\.cc$")
list(REMOVE_ITEM sources ${exported_loops})
opferry_part(opferry_loops "/phi/backends/cpu(/[a-z]*)?/[^/]*$" -fvisibility=hidden)
target_sources(opferry PRIVATE ${sources} ${exported_loops})
opferry_compile_by_folder(opferry)

# A kernel that a spec declares and no file defines is a link error. Only our own names are
# exported, since Paddle and PyTorch may be in the same process.
set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
# A sanitizer's runtime is in the program, and must see the library's symbols.
if(NOT OPFERRY_SANITIZE)
  target_link_options(opferry PRIVATE
                      LINKER:--no-undefined,--as-needed,--gc-sections,-Bsymbolic-functions
                      LINKER:--version-script=${exports})
endif()
set_target_properties(opferry PROPERTIES LINK_DEPENDS ${exports})
