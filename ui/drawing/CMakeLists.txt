target_sources(matchwork_ui PRIVATE
    cell_row.cpp
    code_panel.cpp
    parts.cpp
    round_matrix.cpp
    team_ring.cpp
    venue_chart.cpp
    verdict_marks.cpp
)
