target_sources(surefoot PRIVATE world.cpp)
target_sources(surefoot PRIVATE queries.cpp)
