matchwork_add_suites(widget_tests
    SUITES
        activity_window_test.cpp
        appearance_test.cpp
        games_window_test.cpp
        lesson_window_test.cpp
        manual_test.cpp
        saved_work_test.cpp
        schedule_window_test.cpp
        stage_access_test.cpp
        worksheet_dialog_test.cpp
        window_walk_test.cpp
        window_writes_test.cpp
    SUPPORT main.cpp user.cpp wanderer.cpp ../support/scenes.cpp
    LIBRARIES matchwork_widgets
)
