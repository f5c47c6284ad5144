target_sources(matchwork_ui PRIVATE
    pairing_activity.cpp
    pairing_graph.cpp
    pairing_history.cpp
    pairing_rounds.cpp
    pairing_state.cpp
    pairing_words.cpp
    team_places.cpp
)
