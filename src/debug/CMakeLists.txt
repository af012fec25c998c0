target_sources(surefoot PRIVATE debug_lines.cpp)
