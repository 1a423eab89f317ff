-- A project's rubric. The students and the marker are shown the same reading of it.

local files = require("files")
local markdown = require("markdown")
local write = require("html.write")

local rubric = {}

---@param path string
---@param level integer that of its title, which it is given if it has none
---@return table blocks
function rubric.read(path, level)
    local blocks = markdown.read(files.read_text(path)):walk(markdown.tags_as_text())
    if #blocks == 0 or blocks[1].t ~= "Header" then
        blocks:insert(1, pandoc.Header(1, pandoc.Inlines("The rubric")))
    end
    local shift = level - blocks[1].level
    return blocks:walk({
        Header = function(header)
            return pandoc.Header(math.max(level, header.level + shift), header.content)
        end,
    })
end

---Puts a piece of HTML beside it for `tutor grade`, which does without pandoc.
---@param path string
function rubric.write_for_marker(path)
    files.write((path:gsub("%.md$", ".html")), write.blocks(rubric.read(path, 3)))
end

return rubric
