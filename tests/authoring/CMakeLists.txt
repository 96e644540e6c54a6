# These tests use the programs as a teacher does who writes cases. They are found as the grading tests are.
set(suite Authoring)
include(../grading/CMakeLists.txt)
