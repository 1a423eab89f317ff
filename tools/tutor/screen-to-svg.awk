# Turns a terminal's lines, with their colour codes, into SVG. Run it with LC_ALL=C.
# Each word is placed by its column, so the picture holds together in any font.

BEGIN {
    CELL = 8.4; ROW = 19; MARGIN = 12; COLUMNS = 80
    INK = "#e6e6e6"; FAINT = "#9aa0a6"
    colours[31] = "#ff8a80"; colours[32] = "#8bd49c"
    colours[33] = "#f2cc60"; colours[36] = "#7fd0e8"
}

function obey(codes,    parts, count, i, code) {
    count = split(codes == "" ? "0" : codes, parts, ";")
    for (i = 1; i <= count; i++) {
        code = parts[i] + 0
        if (code == 0 || code == 22) { bold = 0; dim = 0 }
        if (code == 0 || code == 39) { colour = "" }
        if (code == 1) { bold = 1 }
        if (code == 2) { dim = 1 }
        if (code in colours) { colour = colours[code] }
    }
}

# Bytes that continue a character take no column.
function columns_of(text) {
    gsub(/[\200-\277]/, "", text)
    return length(text)
}

function draw(word,    width) {
    width = columns_of(word)
    gsub(/&/, "\\&amp;", word)
    gsub(/</, "\\&lt;", word)
    body = body sprintf("<text x=\"%g\" y=\"%d\" textLength=\"%g\"%s%s>%s</text>",
        MARGIN + column * CELL, MARGIN + NR * ROW - 5, width * CELL,
        colour != "" ? " fill=\"" colour "\"" : dim ? " fill=\"" FAINT "\"" : "",
        bold ? " font-weight=\"bold\"" : "", word)
    column += width
}

{
    column = 0
    for (rest = $0; rest != ""; rest = substr(rest, RLENGTH + 1)) {
        if (match(rest, /^\033\[[0-9;]*m/)) {
            obey(substr(rest, 3, RLENGTH - 3))
        } else if (match(rest, /^ +/)) {
            column += RLENGTH
        } else if (match(rest, /^.[^ \033]*/)) {
            draw(substr(rest, 1, RLENGTH))
        }
    }
    body = body "\n"
}

END {
    width = COLUMNS * CELL + 2 * MARGIN
    height = NR * ROW + 2 * MARGIN
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"plate\" width=\"%g\" ", width
    printf "viewBox=\"0 0 %g %d\" font-size=\"14\" fill=\"%s\" ", width, height, INK
    print "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">"
    print "<title>The tutor's watch screen</title>"
    printf "<rect width=\"%g\" height=\"%d\" rx=\"8\" fill=\"#1d2127\"/>\n", width, height
    printf "%s</svg>\n", body
}
