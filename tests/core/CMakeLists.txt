matchwork_add_suites(core_tests
    SUITES
        budget_test.cpp
        claim_test.cpp
        completion_test.cpp
        fair_test.cpp
        grundy_test.cpp
        matchstick_game_test.cpp
        matchstick_solver_test.cpp
        natural_test.cpp
        nim_test.cpp
        row_solver_test.cpp
        row_trace_test.cpp
        running_time_test.cpp
        schedule_test.cpp
        season_test.cpp
        stone_places_test.cpp
        trace_test.cpp
        winning_table_test.cpp
    SUPPORT ../support/console_main.cpp
    LIBRARIES Matchwork::core
)
