target_sources(matchwork_ui PRIVATE
    calendar_writer.cpp
    csv_writer.cpp
    date_text.cpp
    recipe.cpp
    review.cpp
    summary.cpp
    suspicions.cpp
    timetable.cpp
    tournament.cpp
)
