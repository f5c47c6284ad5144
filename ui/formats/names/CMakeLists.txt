target_sources(matchwork_ui PRIVATE
    cell_kinds.cpp
    doubts.cpp
    entries.cpp
    label_patterns.cpp
    list_markers.cpp
    name_columns.cpp
    name_list.cpp
    row_reader.cpp
    rows.cpp
    separator.cpp
    table.cpp
)
