target_sources(matchwork_ui PRIVATE
    stones_activity.cpp
    stones_game.cpp
    stones_layout.cpp
    stones_words.cpp
)
