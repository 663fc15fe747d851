include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS
     main.cc support/*.cc codegen/*.cc core/*.cc gpu/*.cc ops/*.cc shim/*.cc)
if(NOT OPFERRY_HAS_CUDA)  # The library then lacks the GPU's planning, which the tests still run.
  file(GLOB_RECURSE planning CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/phi/backends/gpu/portable/*.cc)
  list(APPEND sources ${planning})
endif()
add_executable(opferry_tests ${sources})
target_link_libraries(opferry_tests PRIVATE
                      opferry opferry_generator GTest::gmock hwy::hwy Eigen3::Eigen)
target_compile_definitions(opferry_tests PRIVATE OPFERRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(opferry_tests PRIVATE -O1)
opferry_compile_by_folder(opferry_tests)
gtest_discover_tests(opferry_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_subdirectory(fuzz)
add_subdirectory(plan)
if(OPFERRY_PYTHON)
  add_subdirectory(plugins)
endif()
