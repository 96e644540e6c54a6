# Built only for scripts/bench.
add_executable(bench-load EXCLUDE_FROM_ALL main.cpp connection.cpp log_loads.cpp share_loads.cpp growth_loads.cpp
  strain_loads.cpp group_loads.cpp machine_loads.cpp)
target_link_libraries(bench-load PRIVATE protocol Threads::Threads)
set_target_properties(bench-load PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(bench-checker EXCLUDE_FROM_ALL checker.cpp ../tests/storm/simulated_log.cpp
  ../tests/storm/written_history.cpp)
target_link_libraries(bench-checker PRIVATE tester)
brokerlab_optimise_lightly(bench-checker)
set_target_properties(bench-checker PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
