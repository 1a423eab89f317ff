-- Prints a lesson's solution and usual mistakes for a pager.

local contents = require("contents")
local files = require("files")
local plain = require("plain")
local weave = require("weave.page")

---@param arguments string[] the Markdown file
return function(arguments)
    local page = contents.page_for(files.normal(arguments[1]))
    io.write(plain((weave(page, { form = "text", roles = { answer = true } }))))
end
