target_sources(matchwork_ui PRIVATE
    answer_marks.cpp
    coloring_activity.cpp
    coloring_questions.cpp
    coloring_state.cpp
    coloring_words.cpp
    graph_edges.cpp
    graph_view.cpp
    matrix_closeup.cpp
    matrix_view.cpp
    round_list.cpp
)
