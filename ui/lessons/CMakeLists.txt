target_sources(matchwork_ui PRIVATE
    card_layout.cpp
    lesson.cpp
    lesson_activity.cpp
    ready_lessons.cpp
)
