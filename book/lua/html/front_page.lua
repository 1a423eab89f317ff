-- The front page of an assignment: its README, and then the rubrics that that links to.

local files = require("files")
local markdown = require("markdown")
local rubric = require("html.rubric")

---@param folder string
---@return table blocks beginning with the assignment's title
return function(folder)
    local rubrics = pandoc.Blocks({})
    local blocks = markdown.read(files.read_text(folder .. "/README.md")):walk({
        Link = function(link)
            local chapter = link.target:match("^chapters/([^/]+)/.*%.md$")
            if chapter then
                local path = folder .. "/" .. link.target
                local section = rubric.read(path, 2)
                section[1] = pandoc.Header(2, section[1].content, { id = "rubric-" .. chapter })
                rubrics:extend(section)
                rubric.write_for_marker(path)
            end
            link.target = chapter and "#rubric-" .. chapter or link.target:gsub("^lessons/", "")
            return link
        end,
        -- The workbench ticks what has passed in any list of contents.
        Table = function(grid)
            return pandoc.Div(grid, { class = "contents" })
        end,
    })
    blocks:extend(rubrics)
    return blocks
end
