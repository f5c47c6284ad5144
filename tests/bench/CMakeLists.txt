add_executable(matchwork-bench
    frame_bench.cpp
    game_bench.cpp
    main.cpp
    report.cpp
    schedule_bench.cpp
    stop_bench.cpp
    ../support/scenes.cpp
)
target_link_libraries(matchwork-bench PRIVATE matchwork_widgets Qt6::Test)
add_dependencies(matchwork-bench matchwork-cli)
target_compile_definitions(matchwork-bench PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:matchwork-cli>")
