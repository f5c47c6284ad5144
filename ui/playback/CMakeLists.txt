target_sources(matchwork_ui PRIVATE
    activity.cpp
    appearance.cpp
    framing.cpp
    job.cpp
    parameter.cpp
    playback.cpp
)
