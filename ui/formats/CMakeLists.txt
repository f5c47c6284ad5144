target_sources(matchwork_ui PRIVATE
    problem.cpp
)
