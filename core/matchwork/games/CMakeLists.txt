target_sources(matchwork_core PRIVATE
    detail/matchstick_sieve.cpp
    detail/sequence.cpp
    matchstick_game.cpp
    matchstick_period.cpp
    matchstick_player.cpp
    matchstick_solver.cpp
    move_set.cpp
    nim.cpp
    one_to_k.cpp
    running_time.cpp
    winning_table.cpp
)
