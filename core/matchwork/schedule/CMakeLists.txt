target_sources(matchwork_core PRIVATE
    detail/draft.cpp
    detail/replan.cpp
    fair.cpp
    metrics.cpp
    polygon.cpp
    schedule.cpp
    validator.cpp
)
