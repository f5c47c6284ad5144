matchwork_add_suites(activity_tests
    SUITES
        coloring_test.cpp
        contract_test.cpp
        explanations_test.cpp
        games_test.cpp
        matchsticks_test.cpp
        pairing_test.cpp
        practice_test.cpp
        predict_test.cpp
        random_walk_test.cpp
        schedule_pages_test.cpp
        table_test.cpp
        translations_test.cpp
        worksheets_test.cpp
    SUPPORT ../support/gui_main.cpp ../support/scenes.cpp
    LIBRARIES matchwork_ui
)
