target_sources(matchwork_ui PRIVATE
    matchsticks_activity.cpp
    matchsticks_layout.cpp
    matchsticks_review.cpp
    strategy_overlay.cpp
)
