matchwork_add_suites(program_tests
    SUITES
        drawing_commands_test.cpp
        failed_writes_test.cpp
        game_commands_test.cpp
        launch_test.cpp
        limits_test.cpp
        schedule_commands_test.cpp
        worksheet_command_test.cpp
    SUPPORT ../support/console_main.cpp
    LIBRARIES Qt6::Gui
)
add_dependencies(program_tests matchwork matchwork-cli)
target_compile_definitions(program_tests PRIVATE
    WINDOW_PROGRAM="$<TARGET_FILE:matchwork>"
    CLI_PROGRAM="$<TARGET_FILE:matchwork-cli>")
