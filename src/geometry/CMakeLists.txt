target_sources(surefoot PRIVATE trigonometry.cpp)
