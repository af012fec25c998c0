target_sources(surefoot PRIVATE trigonometry.cpp)
target_sources(surefoot PRIVATE bounds.cpp box_tree.cpp cast.cpp closest.cpp convex.cpp separation.cpp)
target_sources(surefoot PRIVATE ccd.cpp overlap.cpp ray.cpp)
