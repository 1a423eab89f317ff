# Prints what C headers declare: a line for each function, macro, variable, type, member
# and constant. Comments, layout and the bodies of functions are left out. It relies on
# the project's style, and is no parser of C at large.

function tidy(text) {
    gsub(/[ \t\n]+/, " ", text)
    gsub(/\( /, "(", text)
    gsub(/^ | $/, "", text)
    return text
}

function fact(text) {
    print header ": " tidy(text)
}

function without_comments(text,    kept, at) {
    while ((at = index(text, "/*")) > 0) {
        kept = kept substr(text, 1, at - 1)
        text = substr(text, at + 2)
        text = substr(text, index(text, "*/") + 2)
    }
    return kept text
}

# Cuts at each `mark` that is outside all brackets, and after a function's body.
function cut(text, mark, pieces,    i, c, depth, count, piece) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        depth += (c ~ /[({]/) - (c ~ /[)}]/)
        piece = piece (c == mark && depth == 0 ? "" : c)
        if (depth == 0 && (c == mark || (c == "}" && piece ~ /^[^{=]*\) *\{/))) {
            pieces[++count] = tidy(piece)
            piece = ""
        }
    }
    if (tidy(piece) != "") {
        pieces[++count] = tidy(piece)
    }
    return count
}

# "int stones, turn" is two members.
function members(owner, text,    names, count, type, i) {
    count = cut(text, ",", names)
    fact(owner " has " names[1])
    type = names[1]
    sub(/[^ ]*$/, "", type)
    for (i = 2; i <= count; i++) {
        fact(owner " has " type names[i])
    }
}

function declaration(text,    head, body, owner, is_enum, parts, count, i) {
    while (text ~ /^[A-Z_]+ [A-Za-z]/) {
        sub(/^[A-Z_]+ /, "", text) # a macro that advises the optimiser
    }
    head = body = owner = text
    sub(/ *\{.*/, "", head)
    if (head == text || head ~ /[=)]$/) {
        sub(/ *=$/, "", head)
        fact(head)
        return
    }
    sub(/^[^{]*\{/, "", body)
    sub(/\}[^}]*$/, "", body)
    sub(/.*\} */, "", owner)
    owner = owner == "" ? head : owner
    is_enum = head ~ /enum/
    count = cut(body, is_enum ? "," : ";", parts)
    for (i = 1; i <= count; i++) {
        members(owner, parts[i])
    }
}

function finish(    lines, count, i, code, parts) {
    text = without_comments(text)
    gsub(/\\\n/, " ", text)
    count = split(text, lines, "\n")
    for (i = 1; i <= count; i++) {
        if (lines[i] !~ /^#/) {
            code = code " " lines[i]
        } else if (lines[i] !~ /_H$/ && match(lines[i], /^#define [A-Za-z0-9_]+(\([^)]*\))?/)) {
            fact(substr(lines[i], 1, RLENGTH))
        }
    }
    count = cut(code, ";", parts)
    for (i = 1; i <= count; i++) {
        declaration(parts[i])
    }
    text = ""
}

FNR == 1 {
    finish()
    header = FILENAME
}

{
    text = text $0 "\n"
}

END {
    finish()
}
