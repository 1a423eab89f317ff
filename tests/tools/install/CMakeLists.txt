add_script_test(install.completion completion.sh)
add_script_test(install.source source.sh)

# These two ship the book that book.build made, and write the same man pages.
add_script_test(install.prefix prefix.sh)
add_script_test(install.deb deb.sh)
set_tests_properties(install.prefix install.deb PROPERTIES
    FIXTURES_REQUIRED book RESOURCE_LOCK book)
