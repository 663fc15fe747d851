execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT nanobind_ROOT)
  message(FATAL_ERROR "The Python package needs nanobind. Run:\n"
                      "  ${Python_EXECUTABLE} -m pip install nanobind")
endif()
find_package(nanobind CONFIG REQUIRED)
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module NumPy)

file(GLOB sources CONFIGURE_DEPENDS src/*.cc)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN opferry ${sources})
target_link_libraries(_core PRIVATE opferry fmt::fmt Python::NumPy)
opferry_compile_by_folder(_core)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/lib INSTALL_RPATH_USE_LINK_PATH ON)

# The install prefix is the package's own folder.
install(TARGETS _core LIBRARY DESTINATION .)
install(DIRECTORY opferry/ DESTINATION . PATTERN __pycache__ EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/generated/ops.pyi DESTINATION .)
