target_sources(matchwork_core PRIVATE
    matchstick_game.cpp
    matchstick_period.cpp
    matchstick_player.cpp
    move_set.cpp
    nim.cpp
    winning_table.cpp
)
