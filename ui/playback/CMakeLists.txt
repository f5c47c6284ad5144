target_sources(matchwork_ui PRIVATE
    activity.cpp
    framing.cpp
    job.cpp
    parameter.cpp
    playback.cpp
)
