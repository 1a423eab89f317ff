-- Code and terminal output as HTML. Each line is a span, so that print can wrap a long
-- one with a hanging indent and a file's page can number them.

local japanese = require("html.japanese")
local scripts = require("html.scripts")
local strings = require("strings")
local write = require("html.write")

local code = {}

---@param source string
---@param language string?
---@return string[] lines of HTML
local function highlighted(source, language)
    local lines = {}
    if scripts.keywords[language] then
        for index, line in ipairs(strings.split(source, "\n")) do
            lines[index] = scripts.highlighted(line, language)
        end
    elseif language and language ~= "text" then
        local html = write.blocks({ pandoc.CodeBlock(source, { class = language }) })
        for line in
            html:gsub("</code></pre>.*", "\n"):gmatch('<span id="cb1%-%d+">.-</a>(.-)</span>\n')
        do
            -- Operators are not coloured, and their spans would double the page.
            table.insert(lines, (line:gsub('<span class="op">(.-)</span>', "%1")))
        end
    end
    return #lines > 0 and lines or strings.split(strings.html(source), "\n")
end

---@param diff string
---@return string[] lines of HTML
local function edited(diff)
    local lines = strings.split(strings.html(diff), "\n")
    for index, line in ipairs(lines) do
        local tag = line:find("^%-") and "del" or line:find("^%+") and "ins"
        lines[index] = tag and ("<%s>%s</%s>"):format(tag, line, tag) or line
    end
    return lines
end

---@param block table a CodeBlock; with the class "numbered", lines have the ids L1, L2...
---@return string
function code.html(block)
    local language = block.classes[1]
    local lines
    if language == "terminal" then
        lines = strings.split(strings.html(block.text):gsub("\1(.-)\2", "<kbd>%1</kbd>"), "\n")
    elseif language == "diff" then
        lines = edited(block.text)
    else
        language, lines = "code", highlighted(block.text, language)
    end
    local numbered = block.classes:includes("numbered")
    for index, line in ipairs(lines) do
        lines[index] = ('<span class="l"%s>%s\n</span>'):format(
            numbered and ' id="L' .. index .. '"' or "",
            line
        )
    end
    return ('<pre class="%s%s"><code>%s</code></pre>'):format(
        language,
        numbered and " numbered" or "",
        japanese.marked(table.concat(lines))
    )
end

return code
