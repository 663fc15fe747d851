# Instruments all that follows. OPFERRY_SANITIZE is "address", which needs Clang, or "thread".
if(OPFERRY_SANITIZE STREQUAL address)
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
                      -O1 -gline-tables-only -fno-omit-frame-pointer)
  # Calls into the runtime compile far quicker than a check at each access.
  add_compile_options("SHELL:-mllvm -asan-instrumentation-with-call-threshold=0")
  # Clang and GCC mangle one function of the fmt library differently.
  add_compile_definitions(_GLIBCXX_ASSERTIONS FMT_HEADER_ONLY)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld-14)
elseif(OPFERRY_SANITIZE STREQUAL thread)
  add_compile_options(-fsanitize=thread -g1)
  add_link_options(-fsanitize=thread)
elseif(OPFERRY_SANITIZE)
  message(FATAL_ERROR "OPFERRY_SANITIZE is address or thread, not ${OPFERRY_SANITIZE}")
endif()

# The loops have one source for all instruction sets, so one set is built.
if(OPFERRY_SANITIZE)
  add_compile_definitions(HWY_COMPILE_ONLY_STATIC)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_compile_options(-march=x86-64-v3 -maes -mpclmul)
  endif()
endif()
