# What `cmake --install` puts in place, and the .deb and tarball that `cpack` makes of it.
set(BROKERLAB_NOTICES "" CACHE FILEPATH "The notices of the libraries, where they are linked into the programs")
set(BROKERLAB_NATIVE_PROGRAM "$<TARGET_FILE:brokerlab>" CACHE STRING "A brokerlab that can run where it is built")

if(SKBUILD)
  # pip is building a wheel.
  set(CMAKE_INSTALL_BINDIR "${SKBUILD_SCRIPTS_DIR}")
  set(CMAKE_INSTALL_DATAROOTDIR "${SKBUILD_DATA_DIR}/share")
  # Libraries from outside the system's own folders are found where they were when it was built.
  set_target_properties(brokerlab brokerlab-broker PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
include(GNUInstallDirs)

install(TARGETS brokerlab brokerlab-broker)
install(FILES README.md CHANGELOG.md ${BROKERLAB_NOTICES} TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS)

# The program prints its own completions. Each shell looks for them in another place.
function(brokerlab_install_completions shell folder name)
  set(script "${BROKERLAB_GENERATED}/completions.${shell}")
  install(CODE "execute_process(COMMAND \"${BROKERLAB_NATIVE_PROGRAM}\" completions ${shell} OUTPUT_FILE \"${script}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${script}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}" RENAME ${name})
endfunction()
brokerlab_install_completions(bash bash-completion/completions brokerlab)
brokerlab_install_completions(fish fish/vendor_completions.d brokerlab.fish)
brokerlab_install_completions(zsh zsh/site-functions _brokerlab)
if(EXISTS /etc/debian_version)
  # Debian's zsh reads site-functions only under /usr/local.
  brokerlab_install_completions(zsh zsh/vendor-completions _brokerlab)
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "brokerlab" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION "A course in stages, a tester that judges a broker by recordings of real Kafka,
and a reference broker.")
set(CPACK_PACKAGE_FILE_NAME "brokerlab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only `grade` needs it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap (>= 0.8)")
include(CPack)
