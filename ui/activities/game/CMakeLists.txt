target_sources(matchwork_ui PRIVATE
    game_activity.cpp
    game_controls.cpp
    overlooked_move.cpp
    players.cpp
)
