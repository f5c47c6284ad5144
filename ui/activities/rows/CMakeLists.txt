target_sources(matchwork_ui PRIVATE
    rows_activity.cpp
    rows_layout.cpp
    rows_questions.cpp
    rows_words.cpp
)
