# These tests use the programs as a learner does whose broker fails. They are found as the grading tests are.
set(suite Debugging)
include(../grading/CMakeLists.txt)
