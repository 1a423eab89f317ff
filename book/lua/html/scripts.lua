-- Highlighting for the two small languages that this book invents, which pandoc does not
-- know. In both, a comment runs from # to the end of the line.

local strings = require("strings")

local scripts = {}

scripts.keywords = {
    gunbai = " func endfunc local if elif else endif while endwhile break continue return print ",
    strategy = " name about kingdom never param in buy play gain trash discard if and or not ",
}

---@param rest string the part of a line that is still to be read
---@param keywords string
---@return string token
---@return string? class as pandoc would name it
local function next_token(rest, keywords)
    local word = rest:match("^[%a_][%w_]*")
    if word then
        return word, keywords:find(" " .. word .. " ", 1, true) and "kw" or nil
    elseif rest:find("^#") then
        return rest, "co"
    elseif rest:find("^%d") then
        return rest:match("^%d+"), "dv"
    elseif rest:find("^'.-'") and keywords == scripts.keywords.gunbai then
        return rest:match("^'.-[^\\]'") or rest:match("^'.-'"), "st"
    end
    return rest:match("^.[^%w_#']*"), nil
end

---@param line string
---@param language string a key of `scripts.keywords`
---@return string HTML
function scripts.highlighted(line, language)
    local html = {}
    local heading, words = line:match("^(%a+)( [^#]*)$")
    if language == "strategy" and (heading == "name" or heading == "about") then
        return ('<span class="kw">%s</span>%s'):format(heading, strings.html(words))
    end
    while line ~= "" do
        local token, class = next_token(line, scripts.keywords[language])
        local text = strings.html(token)
        table.insert(html, class and ('<span class="%s">%s</span>'):format(class, text) or text)
        line = line:sub(#token + 1)
    end
    return table.concat(html)
end

return scripts
