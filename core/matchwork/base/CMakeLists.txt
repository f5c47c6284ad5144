target_sources(matchwork_core PRIVATE
    random.cpp
)
