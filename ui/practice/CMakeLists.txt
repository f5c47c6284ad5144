target_sources(matchwork_ui PRIVATE
    graph_figure.cpp
    league_exercises.cpp
    matchstick_exercises.cpp
    pile_figure.cpp
    practice.cpp
    practice_layout.cpp
    stone_exercises.cpp
    stone_figure.cpp
)
