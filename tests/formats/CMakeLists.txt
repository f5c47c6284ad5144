matchwork_add_suites(format_tests
    SUITES
        csv_cell_test.cpp
        name_file_test.cpp
        name_list_test.cpp
        numbers_test.cpp
        safe_file_test.cpp
        schedule_file_test.cpp
        text_decoding_test.cpp
    SUPPORT ../support/gui_main.cpp
    LIBRARIES matchwork_ui
)
