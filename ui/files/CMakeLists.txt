target_sources(matchwork_ui PRIVATE
    fields.cpp
    saved_file.cpp
    saved_tournament.cpp
    snapshot.cpp
)
