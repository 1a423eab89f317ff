-- The dialect that lessons are written in: GitHub's, with a typographer's quotes.

local markdown = {}

-- Pandoc 2.9 does not have the last two to turn off.
local dialect = "gfm+smart+east_asian_line_breaks-emoji"
    .. (PANDOC_VERSION >= { 2, 17 } and "-tex_math_dollars-yaml_metadata_block" or "")

---@param source string
---@return table blocks
function markdown.read(source)
    return pandoc.read(source .. "\n", dialect).blocks
end

---@param title string one line, in which a tag is only text
---@return table inlines
function markdown.title(title)
    return markdown.read("# " .. title):walk({
        RawInline = function(raw)
            return pandoc.Str(raw.text)
        end,
    })[1].content
end

---Keeps `<name>` from vanishing as a tag that no browser knows.
---@return table filter
function markdown.tags_as_text()
    return {
        RawInline = function(raw)
            if raw.text:find("^<br ?/?>$") then
                return pandoc.LineBreak()
            elseif not raw.text:find("^</?kbd>$") then
                return raw.text:find("^<!%-%-") and {} or pandoc.Str(raw.text)
            end
        end,
        RawBlock = function(raw)
            return raw.text:find("^<!%-%-") and {} or pandoc.Para(pandoc.Inlines(raw.text))
        end,
    }
end

return markdown
