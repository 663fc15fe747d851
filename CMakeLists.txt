cmake_minimum_required(VERSION 3.25)
project(opferry VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Moves operators off a legacy framework, onto fast kernels")

set(OPFERRY_CUDA AUTO CACHE STRING "Build the gpu backend: ON, OFF, or AUTO for when nvcc is found")
set(OPFERRY_OPS "" CACHE STRING "Build only these ops; empty means all")
option(OPFERRY_TESTS "Build the tests" OFF)
option(OPFERRY_BENCHMARKS "Build the benchmarks" OFF)
option(OPFERRY_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

include(cmake/Dependencies.cmake)
include(cmake/CompileOptions.cmake)
include(cmake/OpferryCodegen.cmake)

add_subdirectory(infermeta)
add_subdirectory(codegen)
include(cmake/Library.cmake)
add_subdirectory(cli)

if(OPFERRY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(OPFERRY_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
