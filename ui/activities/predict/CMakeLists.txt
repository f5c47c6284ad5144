target_sources(matchwork_ui PRIVATE
    asking_activity.cpp
    question.cpp
    question_bar.cpp
)
