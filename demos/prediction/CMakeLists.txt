add_executable(surefoot-prediction main.cpp)
surefoot_set_options(surefoot-prediction)
target_link_libraries(surefoot-prediction PRIVATE surefoot::surefoot)
