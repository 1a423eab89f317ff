-- Marks Japanese as Japanese. A browser then picks Japanese letter forms and not Chinese
-- ones, a screen reader changes its voice, and in code each character can be given the
-- two columns that it has in a terminal.

local strings = require("strings")

local japanese = {}

-- In UTF-8, the first bytes of kana, kanji and their punctuation, and of full-width forms.
local patterns = { "[\xE3-\xE9][\x80-\xBF][\x80-\xBF]", "\xEF[\xBC\xBD][\x80-\xBF]" }
local any = "[\xE3-\xE9\xEF]"

---@param html string with no Japanese in its tags
---@return string
function japanese.marked(html)
    if not html:find(any) then
        return html
    end
    for _, pattern in ipairs(patterns) do
        html = html:gsub(pattern, "\3%0\4")
    end
    return (html:gsub("\4\3", ""):gsub("\3", '<span lang="ja">'):gsub("\4", "</span>"))
end

---@param inline table a Str or a Code
---@return table? inline
function japanese.inline(inline)
    if not inline.text:find(any) then
        return nil
    end
    local html = japanese.marked(strings.html(inline.text))
    return pandoc.RawInline("html", inline.t == "Code" and "<code>" .. html .. "</code>" or html)
end

return japanese
