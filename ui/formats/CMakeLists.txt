target_sources(matchwork_ui PRIVATE
    problem.cpp
    safe_file.cpp
    text_decoding.cpp
)

add_subdirectory(names)
