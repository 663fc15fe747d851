set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CUDA_STANDARD 20)
if(NOT DEFINED CMAKE_CUDA20_STANDARD_COMPILE_OPTION)  # Debian 12's CMake does not know nvcc's flag.
  set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# No fused multiply-add unless the code asks for it: backends must agree bit for bit.
set(cxx_options -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-trapping-math
                -fno-semantic-interposition -ffunction-sections -fdata-sections)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND cxx_options -Wno-restrict)  # GCC 12 warns about plain std::string sums.
  # It takes a source that is compiled as part of its folder for a header.
  list(APPEND cxx_options -Wno-subobject-linkage)
  # Pairing up scalar fields into vectors, and `rep` for small structs, both stall in tiny calls.
  list(APPEND cxx_options -fno-tree-slp-vectorize)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    list(APPEND cxx_options -mstringop-strategy=libcall)
  endif()
endif()
set(cuda_options --expt-relaxed-constexpr --extended-lambda --fmad=false -Xcompiler=-Wall)
if(OPFERRY_WERROR)
  list(APPEND cxx_options -Werror)
  list(APPEND cuda_options --Werror=all-warnings -Xcompiler=-Werror)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${cxx_options}>"
                    "$<$<COMPILE_LANGUAGE:CUDA>:${cuda_options}>")
