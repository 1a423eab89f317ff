#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu

source=$(cd "$(dirname "$0")" && pwd)
# Some ways of unzipping lose the permission to run, so the interpreter is named.
bash "$source/grader/tools/setup" --yes course gradescope
cmake -S "$source/grader" -B "$source/build" -G Ninja
cmake --build "$source/build" --target tutor-class

# This fails here, where the instructor sees it, if the book's own answers do not pass.
# It also compiles the book's files, which no student then has to wait for.
"$source/build/tools/tutor-class" gradescope "$source"
