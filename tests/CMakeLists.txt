find_package(Qt6 REQUIRED COMPONENTS Test)

# Generates the .moc files that the tests include, for tools that read the code without building it.
add_custom_target(test_mocs)

# Many suites share one executable, because each executable costs a precompiled header and a link.
# CTest still runs each source file as a test of its own.
function(matchwork_add_suites target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;SUPPORT;LIBRARIES")
    set(support ${PROJECT_SOURCE_DIR}/tests/support)
    add_executable(${target} ${support}/suite.cpp ${arg_SUPPORT} ${arg_SUITES})
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${target} PRIVATE <QTest>)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        AUTOGEN_ORIGIN_DEPENDS OFF
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_dependencies(test_mocs ${target}_autogen)
    foreach(source IN LISTS arg_SUITES)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(formats)
add_subdirectory(activities)
add_subdirectory(widgets)
add_subdirectory(programs)
add_subdirectory(bench)
add_subdirectory(fuzz)

# The example is a project of its own; this shows it to our warnings and to clang-tidy.
add_library(example OBJECT ${PROJECT_SOURCE_DIR}/docs/example/main.cpp)
target_link_libraries(example PRIVATE Matchwork::core)
