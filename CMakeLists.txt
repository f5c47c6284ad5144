cmake_minimum_required(VERSION 3.24)
project(Matchwork VERSION 0.1.0 LANGUAGES CXX)

option(MATCHWORK_TESTS "Build the tests and benchmarks" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W3 /utf-8 /permissive-)
else()
    # Designated initializers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()

# The solver comes before Qt is looked for, so it cannot come to depend on it.
add_subdirectory(core)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui PrintSupport Svg Widgets LinguistTools)

add_subdirectory(ui)
add_subdirectory(app)

if(MATCHWORK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
