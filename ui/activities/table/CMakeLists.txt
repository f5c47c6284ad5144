target_sources(matchwork_ui PRIVATE
    table_activity.cpp
    table_fold.cpp
    table_layout.cpp
    table_questions.cpp
    table_words.cpp
)
