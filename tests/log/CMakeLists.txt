# These tests run the broker as a process, since they are about its files, its limits and its death.
set(python "${Python3_EXECUTABLE}" -B)
set(broker "$<TARGET_FILE:brokerlab-broker>")
add_test(NAME Storage.SurvivesKills COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/kill_rounds.py" ${broker} 15 1)
add_test(NAME Storage.Operations COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/operations.py" ${broker})
add_test(NAME Storage.FailingDisk COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/failing_disk.py" ${broker})
add_test(NAME Storage.LostFiles COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/lost_files.py" ${broker})
add_test(NAME Storage.Directories COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/directories.py" ${broker})

file(GLOB samples LIST_DIRECTORIES true CONFIGURE_DEPENDS samples/*)
foreach(sample IN LISTS samples)
  cmake_path(GET sample FILENAME name)
  add_test(NAME Storage.OpensSample.${name}
           COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/sample.py" check ${broker} "${sample}")
endforeach()
