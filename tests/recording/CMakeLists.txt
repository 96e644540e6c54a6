# These tests use `record` as a teacher does, with stand-ins for Java and Maven. They are found as the grading tests are.
set(suite Recording)
include(../grading/CMakeLists.txt)
