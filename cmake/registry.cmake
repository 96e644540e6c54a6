# Lists a folder's files for C++, so that adding a file is all it takes to add a command or an invariant.
# Writes generated/<name>.inc with a line `ENTRY(stem)` for each stem.cpp in the folder.
function(brokerlab_registry name folder)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*.cpp")
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    string(APPEND entries "ENTRY(${stem})\n")
  endforeach()
  file(CONFIGURE OUTPUT "${BROKERLAB_GENERATED}/${name}.inc" CONTENT "${entries}")
endfunction()
