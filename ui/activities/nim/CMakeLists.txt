target_sources(matchwork_ui PRIVATE
    nim_activity.cpp
    nim_binary.cpp
    nim_layout.cpp
    nim_position.cpp
)
