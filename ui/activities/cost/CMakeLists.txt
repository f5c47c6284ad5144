target_sources(matchwork_ui PRIVATE
    cost_activity.cpp
    cost_layout.cpp
    cost_plot.cpp
    cost_questions.cpp
    race.cpp
)
