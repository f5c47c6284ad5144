target_sources(matchwork_ui PRIVATE
    coloring_activity.cpp
    coloring_state.cpp
    coloring_words.cpp
    graph_edges.cpp
    graph_view.cpp
    matrix_closeup.cpp
    matrix_view.cpp
    round_list.cpp
)
