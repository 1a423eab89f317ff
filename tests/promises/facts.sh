# shellcheck shell=bash
# Turns what a command prints into facts. The folder starts as a copy of samples/.
# shellcheck source=tests/support/script.sh
. "$ROOT/tests/support/script.sh"

cp -R "$ROOT/tests/promises/samples/." .

# quietly COMMAND...: it must succeed. Only if it does not is its standard error shown.
quietly() {
    "$@" 2>"$SCRATCH/.err" </dev/null || fail "$* failed: $(<"$SCRATCH/.err")"
}

# These read standard input, and begin each fact with LABEL.

# json_keys LABEL: the path of each value, and its type.
json_keys() {
    jq -r --arg title "$1" 'paths(type != "null") as $path |
        ($path | map(if type == "number" then "[]" else ".\(.)" end) | join("")) as $name |
        "\($title): \($name) is \(getpath($path) | type)"'
}

# json_values LABEL FILTER: each value that the filter leaves, with its path.
json_values() {
    jq -r --arg title "$1" "$2"' | paths(type != "object" and type != "array") as $path |
        (getpath($path) | (numbers + 0) // .) as $value | # else jq 1.7 prints 12 as 12.0
        "\($title): \($path | map(tostring) | join(".")) = \($value | tojson)"'
}

# csv_columns LABEL: scripts count columns, so a new one must come last.
csv_columns() {
    sed -n $'1 { s/^\xef\xbb\xbf//; s/\r$//; p; }' | tr , '\n' |
        awk -v label="$1" '{ print label ": column " NR " is " $0 }'
}

# lines LABEL
lines() {
    awk -v label="$1" '{ print label ": " $0 }'
}
