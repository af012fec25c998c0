add_library(surefoot-crash-car STATIC car.cpp story.cpp)
surefoot_set_options(surefoot-crash-car)
target_include_directories(surefoot-crash-car PUBLIC ${PROJECT_SOURCE_DIR}/demos)
target_link_libraries(surefoot-crash-car PUBLIC surefoot::surefoot)

add_executable(surefoot-crash main.cpp)
surefoot_set_options(surefoot-crash)
target_link_libraries(surefoot-crash PRIVATE surefoot-crash-car)
