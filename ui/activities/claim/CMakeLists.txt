target_sources(matchwork_ui PRIVATE
    claim_layout.cpp
    claim_check.cpp
)
