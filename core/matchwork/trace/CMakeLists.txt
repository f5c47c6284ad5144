target_sources(matchwork_core PRIVATE
    polygon_trace.cpp
    table_trace.cpp
)
