file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(opferry_benchmarks ${sources})
if(OPFERRY_HAS_CUDA)
  target_sources(opferry_benchmarks PRIVATE empty_kernel.cu)
endif()
target_link_libraries(opferry_benchmarks PRIVATE
                      opferry opferry_dnnl Eigen3::Eigen OpenMP::OpenMP_CXX benchmark::benchmark_main)
# Eigen picks its instruction set when it is compiled, so it gets the best that this machine has.
set_source_files_properties(eigen_shuffle.cc PROPERTIES COMPILE_OPTIONS -march=native)
