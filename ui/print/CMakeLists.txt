target_sources(matchwork_ui PRIVATE
    chart_pages.cpp
    cross_pages.cpp
    fault_pages.cpp
    figure.cpp
    graph_pages.cpp
    page_frame.cpp
    pdf_file.cpp
    round_pages.cpp
    schedule_document.cpp
    schedule_export.cpp
    team_pages.cpp
)
