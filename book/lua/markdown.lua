-- The dialect that lessons are written in: GitHub's, with a typographer's quotes.

local markdown = {}

local dialect = "gfm+smart+east_asian_line_breaks-tex_math_dollars-emoji-yaml_metadata_block"

---@param source string
---@return table blocks
function markdown.read(source)
    return pandoc.read(source .. "\n", dialect).blocks
end

---@param title string
---@return table inlines
function markdown.title(title)
    return markdown.read("# " .. title)[1].content
end

return markdown
