target_sources(matchwork_core PRIVATE
    budget.cpp
    natural.cpp
    random.cpp
)
