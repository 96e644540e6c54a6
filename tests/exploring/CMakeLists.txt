# These tests use `explore` as a learner does. They are found as the grading tests are.
set(suite Exploring)
include(../grading/CMakeLists.txt)
