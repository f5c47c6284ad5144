target_sources(matchwork_core PRIVATE
    metrics.cpp
    polygon.cpp
    schedule.cpp
    validator.cpp
)
