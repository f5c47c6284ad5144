target_sources(matchwork_ui PRIVATE
    league_sheet.cpp
    league_tasks.cpp
    matchstick_sheet.cpp
    matchstick_tasks.cpp
    sheet.cpp
    stone_sheet.cpp
    stone_tasks.cpp
    worksheet_export.cpp
    worksheets.cpp
)
