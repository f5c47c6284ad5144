# An independent reader of calendars.
find_path(ICAL_INCLUDE_DIR libical/ical.h)
find_library(ICAL_LIBRARY ical)

matchwork_add_suites(format_tests
    SUITES
        csv_cell_test.cpp
        name_file_test.cpp
        name_list_test.cpp
        numbers_test.cpp
        safe_file_test.cpp
        saved_reader_test.cpp
        schedule_file_test.cpp
        text_decoding_test.cpp
        timetable_test.cpp
    SUPPORT ../support/gui_main.cpp
    LIBRARIES matchwork_ui
)

if(ICAL_INCLUDE_DIR AND ICAL_LIBRARY)
    matchwork_add_suites(calendar_tests
        SUITES calendar_test.cpp
        SUPPORT ../support/gui_main.cpp
        LIBRARIES matchwork_ui ${ICAL_LIBRARY}
    )
    target_include_directories(calendar_tests SYSTEM PRIVATE ${ICAL_INCLUDE_DIR})
else()
    # The programs still build, but a test run must not pass without this suite.
    add_test(NAME calendar_test_needs_libical COMMAND ${CMAKE_COMMAND} -E false)
endif()
