target_sources(matchwork_ui PRIVATE
    csv_cell.cpp
    input_file.cpp
    numbers.cpp
    problem.cpp
    rules_text.cpp
    safe_file.cpp
    text_decoding.cpp
)

add_subdirectory(names)
add_subdirectory(schedule_file)
