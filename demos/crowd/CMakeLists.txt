find_package(Threads REQUIRED)
add_executable(surefoot-crowd main.cpp)
surefoot_set_options(surefoot-crowd)
target_link_libraries(surefoot-crowd PRIVATE surefoot::surefoot Threads::Threads)
