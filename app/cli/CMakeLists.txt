add_executable(matchwork-cli
    command.cpp
    main.cpp
    render_command.cpp
    schedule_command.cpp
    schedule_output.cpp
)
target_link_libraries(matchwork-cli PRIVATE matchwork_arguments)
target_precompile_headers(matchwork-cli PRIVATE <QCommandLineParser> <QJsonObject> <QPainter>)
