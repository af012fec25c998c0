add_executable(surefoot-hello main.cpp)
target_link_libraries(surefoot-hello PRIVATE surefoot::surefoot)
