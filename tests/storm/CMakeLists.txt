# The *_test.py here play storms on brokers that go wrong. They are found as the grading tests are.
set(suite Storms)
include(../grading/CMakeLists.txt)
