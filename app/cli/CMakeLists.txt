add_executable(matchwork-cli
    command.cpp
    games/explanation.cpp
    games/game_arguments.cpp
    games/long_work.cpp
    games/period_command.cpp
    games/rules.cpp
    games/solution_output.cpp
    games/solve_command.cpp
    games/table_command.cpp
    games/table_output.cpp
    main.cpp
    render_command.cpp
    schedules/review_commands.cpp
    schedules/schedule_arguments.cpp
    schedules/schedule_command.cpp
    schedules/schedule_output.cpp
    worksheet_command.cpp
)
target_link_libraries(matchwork-cli PRIVATE matchwork_arguments)
target_precompile_headers(matchwork-cli PRIVATE <QCommandLineParser> <QJsonObject> <QPainter>)
