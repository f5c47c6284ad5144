target_sources(matchwork_ui PRIVATE
    emoji.cpp
    motion.cpp
    paint_thread.cpp
    painter.cpp
    picture_cache.cpp
    piece_painter.cpp
    rich_text.cpp
    scene.cpp
    text_block.cpp
    theme.cpp
)
