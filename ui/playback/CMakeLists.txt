target_sources(matchwork_ui PRIVATE
    activity.cpp
    framing.cpp
    parameter.cpp
    playback.cpp
)
