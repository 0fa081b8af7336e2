# cpack runs this on the installed files, to put them as Debian's policy has them.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(docs ${usr}/share/doc/starclaw)
set(manual ${usr}/share/man/man6)

file(RENAME ${usr}/bin ${usr}/games)
execute_process(COMMAND strip --remove-section=.comment ${usr}/games/shooter COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${docs}/LICENSE ${manual}/starclaw.6)
file(CREATE_LINK copyright ${docs}/LICENSE SYMBOLIC)
file(CREATE_LINK shooter.6.gz ${manual}/starclaw.6.gz SYMBOLIC)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "starclaw (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The changes are listed in CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n ${docs}/changelog ${manual}/shooter.6 COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD ${docs}/changelog.gz PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${usr}/share/lintian/overrides/starclaw COPYONLY
	NO_SOURCE_PERMISSIONS)
