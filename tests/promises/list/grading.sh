#!/usr/bin/env bash
# The keys of assignment.json, and what grading writes from a stored one.
# shellcheck source=tests/promises/facts.sh
. "$ROOT/tests/promises/facts.sh"

quietly tutor assign nim/02 --out hw >/dev/null
json_keys assignment.json <hw/assignment.json
for name in handout handout.zip gradescope.zip; do
    [[ ! -e hw/$name ]] || echo "tutor assign writes $name"
done

cp assignment-1.json hw/assignment.json
mkdir class
cp "$ROOT/solutions/nim/eval.c" class/doejane_101_9001_eval.c
quietly tutor grade hw class --out out --no-sandbox >/dev/null
for name in index.html feedback; do
    [[ ! -e out/$name ]] || echo "tutor grade writes $name"
done
for name in grades canvas flags; do
    csv_columns $name.csv <out/$name.csv
done
sed 1d out/grades.csv | lines 'assignment-1.json gives'
