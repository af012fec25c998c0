target_sources(surefoot PRIVATE world.cpp)
