target_sources(matchwork_ui PRIVATE
    columns.cpp
    date_cells.cpp
    guessed_columns.cpp
    layout.cpp
    match_collector.cpp
    match_times.cpp
    schedule_file.cpp
    schedule_words.cpp
    team_roster.cpp
    text_blocks.cpp
)
