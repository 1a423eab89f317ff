# The pipeline, on a small book that each of these tests writes for itself.
add_script_test(book.weave weave.sh)
add_script_test(book.faults faults.sh)
add_script_test(book.rebuild rebuild.sh)

# The real book. It is built once, into <build>/book, and the other tests read it.
add_script_test(book.build build.sh)
set_tests_properties(book.build PROPERTIES FIXTURES_SETUP book PROCESSORS 2 TIMEOUT 1800)

add_script_test(book.handout handout.sh)
add_script_test(book.pdf pdf.sh)
add_script_test(book.epub epub.sh)
add_script_test(book.pages node.sh pages.mjs)
add_script_test(book.reading node.sh reading.mjs)
add_script_test(book.playgrounds node.sh playgrounds.mjs)
set_tests_properties(book.handout book.pdf book.epub book.pages book.reading
    book.playgrounds PROPERTIES FIXTURES_REQUIRED book)

# These three run book/build in the same build folder.
set_tests_properties(book.handout book.pdf book.epub PROPERTIES RESOURCE_LOCK book)

# book/build compiles this for itself. Here it meets the project's warnings.
add_library(typist OBJECT "${PROJECT_SOURCE_DIR}/book/typist/typist.c")
