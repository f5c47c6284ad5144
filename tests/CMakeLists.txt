find_package(Qt6 REQUIRED COMPONENTS Test)

# Generates the .moc files that the tests include, for tools that read the code without building it.
add_custom_target(test_mocs)
# What CTest runs, without the benchmarks.
add_custom_target(test_suites)

# Many suites share one executable, because each executable costs a precompiled header and a link.
# CTest still runs each file that ends in _test.cpp as a test of its own.
function(matchwork_add_suites target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;LIBRARIES;HEADERS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FILES})
    add_executable(${target} support/suite.cpp ${sources})
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${target} PRIVATE <QTest> ${arg_HEADERS})
    # Optimizing the tests themselves would take longer than running them.
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        AUTOGEN_ORIGIN_DEPENDS OFF
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_dependencies(test_mocs ${target}_autogen)
    add_dependencies(test_suites ${target})
    list(FILTER sources INCLUDE REGEX "_test.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        if(MATCHWORK_EXTRAS)
            set_tests_properties(${suite} PROPERTIES ENVIRONMENT
                "MATCHWORK_FONTS=${MATCHWORK_EXTRAS}/fonts;MAGIC=${MATCHWORK_MAGIC_DATABASE}")
        endif()
        # There the windows are real, and only one can have the keyboard.
        if((WIN32 OR APPLE) AND target STREQUAL widget_tests)
            set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK keyboard)
        endif()
    endforeach()
endfunction()

matchwork_add_suites(core_tests
    FILES core/*.cpp layers_test.cpp support/console_main.cpp
    LIBRARIES Matchwork::core)
# The naive searches do need it.
if(NOT MSVC)
    target_compile_options(core_tests PRIVATE -Og)
endif()

matchwork_add_suites(ui_tests
    FILES text/*.cpp documents/*.cpp picture/*.cpp teaching/*.cpp tournament/*.cpp
        support/gui_main.cpp support/scenes.cpp
    LIBRARIES matchwork_ui matchwork_tables
    HEADERS <QJsonObject> <QPainter> <future>)

# programs_test compiles the C++ that the stage shows.
target_compile_definitions(ui_tests PRIVATE CXX_COMPILER="${CMAKE_CXX_COMPILER}")

# An independent reader of calendars.
find_path(ICAL_INCLUDE_DIR libical/ical.h)
find_library(ICAL_LIBRARY ical)
if(ICAL_INCLUDE_DIR AND ICAL_LIBRARY)
    target_link_libraries(ui_tests PRIVATE ${ICAL_LIBRARY})
    target_include_directories(ui_tests SYSTEM PRIVATE ${ICAL_INCLUDE_DIR})
else()
    # The rest still builds, and a run fails for lack of this suite.
    set_source_files_properties(tournament/calendar_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

matchwork_add_suites(widget_tests
    FILES widgets/*.cpp support/scenes.cpp
    LIBRARIES matchwork_widgets Qt6::PrintSupport
    HEADERS <QJsonObject> <QMainWindow> <QPainter> <future>)

matchwork_add_suites(program_tests
    FILES app/*.cpp support/console_main.cpp
    LIBRARIES Qt6::Gui)
add_dependencies(program_tests matchwork matchwork-cli)
target_compile_definitions(program_tests PRIVATE
    WINDOW_PROGRAM="$<TARGET_FILE:matchwork>"
    CLI_PROGRAM="$<TARGET_FILE:matchwork-cli>")

add_subdirectory(bench)
add_subdirectory(fuzz)

# The example is a project of its own; this shows it to our warnings and to clang-tidy.
add_library(example OBJECT ${PROJECT_SOURCE_DIR}/docs/example/main.cpp)
target_link_libraries(example PRIVATE Matchwork::core)
