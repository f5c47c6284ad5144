target_sources(matchwork_ui PRIVATE
    motion.cpp
    painter.cpp
    piece_painter.cpp
    rich_text.cpp
    scene.cpp
    text_block.cpp
    theme.cpp
)
