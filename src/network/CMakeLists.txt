target_sources(surefoot PRIVATE
    encoding.cpp
    state.cpp
)
