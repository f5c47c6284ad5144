target_sources(matchwork_ui PRIVATE
    fields.cpp
    json_bounds.cpp
    saved_file.cpp
    saved_tournament.cpp
    snapshot.cpp
)
