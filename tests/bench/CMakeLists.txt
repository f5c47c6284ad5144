add_executable(matchwork-bench
    frame_bench.cpp
    game_bench.cpp
    main.cpp
    report.cpp
    stop_bench.cpp
    ../support/scenes.cpp
)
target_link_libraries(matchwork-bench PRIVATE matchwork_widgets Qt6::Test)
