cmake_minimum_required(VERSION 3.24)
project(Example LANGUAGES CXX)

set(MATCHWORK_REPOSITORY "" CACHE STRING "A git URL to fetch Matchwork from, if it is not installed")

if(MATCHWORK_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(Matchwork GIT_REPOSITORY "${MATCHWORK_REPOSITORY}" GIT_TAG main)
    FetchContent_MakeAvailable(Matchwork)
else()
    find_package(Matchwork 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE Matchwork::core)
