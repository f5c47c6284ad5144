target_sources(matchwork_ui PRIVATE
    figure.cpp
    graph_pages.cpp
    page_frame.cpp
    pdf_file.cpp
    round_pages.cpp
    schedule_document.cpp
)
