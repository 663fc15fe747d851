# A program of their own: these tests need few ops, so a ThreadSanitizer build of them is quick.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(opferry_plan_tests ${sources} ../support/tensors.cc)
target_link_libraries(opferry_plan_tests PRIVATE opferry GTest::gmock_main Eigen3::Eigen)
target_compile_options(opferry_plan_tests PRIVATE -O1)
opferry_compile_by_folder(opferry_plan_tests)
gtest_discover_tests(opferry_plan_tests DISCOVERY_MODE PRE_TEST)
