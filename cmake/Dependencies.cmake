# Finds what the core library stands on.

find_package(glm CONFIG REQUIRED)
if(TARGET glm::glm-header-only)
    set(SUREFOOT_GLM glm::glm-header-only)
else()
    set(SUREFOOT_GLM glm::glm)
endif()

# xsimd's version file accepts only its own major version, so none is asked for.
find_package(xsimd CONFIG REQUIRED)
if(NOT TARGET xtl)
    # Debian's xsimd links to xtl without depending on it. Only its complex numbers would use it.
    set_target_properties(xsimd PROPERTIES INTERFACE_LINK_LIBRARIES "")
endif()

find_package(ccd CONFIG REQUIRED)
include(CheckSymbolExists)
include(CMakePushCheckState)
cmake_push_check_state(RESET)
set(CMAKE_REQUIRED_LIBRARIES ccd)
check_symbol_exists(CCD_DOUBLE ccd/config.h SUREFOOT_CCD_IS_DOUBLE)
cmake_pop_check_state()
if(NOT SUREFOOT_CCD_IS_DOUBLE)
    message(FATAL_ERROR "libccd is built in single precision, in which its penetration query can "
                        "run away. Install the double build: Debian's libccd-dev, conda-forge's "
                        "libccd-double, or vcpkg's ccd[double-precision].")
endif()
