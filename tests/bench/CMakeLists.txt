find_package(benchmark CONFIG REQUIRED)

add_executable(surefoot-bench main.cpp level.cpp)

function(surefoot_set_bench_options target)
    surefoot_set_options(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${target} PRIVATE surefoot::surefoot benchmark::benchmark)
endfunction()
surefoot_set_bench_options(surefoot-bench)

# Each peer's files are a target of their own, so that its compiler options reach no others.
foreach(peer jolt bullet)
    if(TARGET surefoot::${peer})
        add_library(surefoot-bench-${peer} OBJECT ${peer}_level.cpp)
        surefoot_set_bench_options(surefoot-bench-${peer})
        target_link_libraries(surefoot-bench-${peer} PRIVATE surefoot::${peer} surefoot::${peer}_engine)
        target_link_libraries(surefoot-bench PRIVATE surefoot-bench-${peer})
        string(TOUPPER ${peer} name)
        target_compile_definitions(surefoot-bench PRIVATE SUREFOOT_HAS_${name})
    endif()
endforeach()

# surefoot_add_benchmarks(WORK): WORK.cpp, and WORK_jolt.cpp and WORK_bullet.cpp where the file and
# the peer are both there.
function(surefoot_add_benchmarks work)
    target_sources(surefoot-bench PRIVATE ${work}.cpp)
    foreach(peer jolt bullet)
        if(TARGET surefoot-bench-${peer} AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${work}_${peer}.cpp)
            target_sources(surefoot-bench-${peer} PRIVATE ${work}_${peer}.cpp)
        endif()
    endforeach()
endfunction()

surefoot_add_benchmarks(queries)
surefoot_add_benchmarks(pile)
surefoot_add_benchmarks(gameplay)
surefoot_add_benchmarks(network)
target_sources(surefoot-bench PRIVATE ../network/arena.cpp ../network/match.cpp)
surefoot_add_benchmarks(walk)
surefoot_add_benchmarks(check)

target_sources(surefoot-bench PRIVATE courses.cpp level_files.cpp)
if(TARGET surefoot::io)
    target_link_libraries(surefoot-bench PRIVATE surefoot::io)
    set_source_files_properties(level_files.cpp PROPERTIES COMPILE_DEFINITIONS SUREFOOT_HAS_IO)
endif()

find_package(Threads REQUIRED)
surefoot_add_benchmarks(crowd)
set_source_files_properties(crowd.cpp pile.cpp PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/demos)
target_link_libraries(surefoot-bench PRIVATE Threads::Threads)
