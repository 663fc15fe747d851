# Plug-ins and programs that the Python tests drive.
opferry_add_plugin(toy SPECS negate.yaml SOURCES toy_device.cc negate.cc)
file(GLOB faulty_specs faulty/*.yaml)
opferry_add_plugin(faulty SPECS ${faulty_specs} SOURCES faulty/kernels.cc)
opferry_add_plugin(refused SPECS refused.yaml SOURCES refused.cc)
add_library(other_version MODULE other_version.cc)
target_link_libraries(other_version PRIVATE opferry)

add_executable(conformance conformance_main.cc)
target_link_libraries(conformance PRIVATE opferry GTest::gtest)

# The examples are built outside the tree too. Here they get its warnings and its lint.
set(examples ${PROJECT_SOURCE_DIR}/examples)
opferry_add_plugin(gap SPECS ${examples}/gap/gap.yaml SOURCES ${examples}/gap/gap.cc)
add_executable(lookup ${examples}/cpp/lookup.cc)
target_link_libraries(lookup PRIVATE opferry)
