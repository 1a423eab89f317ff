#!/usr/bin/env bash
# Files as learners' editors save them, and as they mislay them.
# shellcheck source=tests/tools/check/learner.sh
. "$ROOT/tests/tools/check/learner.sh"

{ printf '\xef\xbb\xbf'; sed 's/$/\r/' "$SOLUTION"; } >"$FILE"
verdict 0
lacks "$OUT" Note

# A wrong file with an older date is not passed on the strength of the last one.
cp "$ROOT/steps/01-nim/02-eval/eval.c" "$FILE"
touch -t 200101010000 "$FILE"
verdict 1
has "$OUT" 'should give {12 stones, player 2}'

for encoding in UTF-16 UTF-16BE; do
    iconv -f UTF-8 -t $encoding "$SOLUTION" >"$FILE"
    verdict 0
    has "$OUT" 'saved as UTF-16'
done

# In Shift_JIS this comment ends in a backslash, which would swallow the return.
sed 's|^    return world_new|    // 表\n&|' "$SOLUTION" | iconv -f UTF-8 -t CP932 >"$FILE"
verdict 0
has "$OUT" 'saved as Shift_JIS'

mkdir -p sjis/01-nim/03-messages
iconv -f UTF-8 -t CP932 "$ROOT/solutions/nim/messages.c" >sjis/01-nim/03-messages/messages.c
run 0 check nim/03 --work sjis

before_going $'/* 石\xe3\x80\x80*/\xe3\x80\x80(void)"\xc2\xa0";'
verdict 1
has "$OUT" 'Line 13, column 12 holds a full-width space (U+3000)'
before_going $'(void)"\xe3\x80\x80";\xc2\xa0'
verdict 1
has "$OUT" 'Line 13, column 15 holds a no-break space'

sed 's/world_winner/world_winer/' "$SOLUTION" >"$FILE"
verdict 1
has "$OUT" 'You have world_winer. Should that be spelt world_winner?'

: >"$FILE"
verdict 1
has "$OUT" 'your file does not define it'

echo '#include "nim/eval.c"' >"$FILE"
verdict 1
has "$OUT" 'includes a .c file'

printf 'PK\3\4\0\0\0' >"$FILE"
verdict 1
has "$OUT" 'is not plain text'

head -c 1100000 /dev/zero | tr '\0' ' ' >"$FILE"
verdict 1
has "$OUT" 'limit of 1 MiB'

mv "$FILE" "${FILE%/*}/Eval.c.txt"
verdict 1
has "$OUT" "$FILE is missing"
has "$OUT" 'The folder has Eval.c.txt'

# A brace list depends on the layout as much as a member's name does.
before_going 'const World peek = {1, 2}; (void)peek;'
verdict 1
has "$OUT" 'reaches inside'
