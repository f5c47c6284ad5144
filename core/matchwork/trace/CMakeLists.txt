target_sources(matchwork_core PRIVATE
    polygon_trace.cpp
    row_trace.cpp
    table_trace.cpp
)
