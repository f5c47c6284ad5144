add_library(matchwork_core STATIC)
add_library(Matchwork::core ALIAS matchwork_core)
target_include_directories(matchwork_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_features(matchwork_core PUBLIC cxx_std_20)

# Only base/natural.cpp includes Boost, so users of the library do not need it.
find_package(Boost 1.74 REQUIRED CONFIG)
target_link_libraries(matchwork_core PRIVATE $<BUILD_INTERFACE:Boost::headers>)

add_subdirectory(matchwork/base)
add_subdirectory(matchwork/games)
add_subdirectory(matchwork/schedule)
add_subdirectory(matchwork/trace)
