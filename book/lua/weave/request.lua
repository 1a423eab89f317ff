-- What a woven link asks for. Its title reads: VERB [exit STATUS] [: LINE | LINE ...]

local failure = require("failure")
local links = require("weave.links")
local strings = require("strings")

---@class Request
---@field verb string
---@field status integer the exit status that is expected
---@field typed string[]
---@field path string
---@field anchor string
---@field content table the link's text

---@param list string
---@return string[]
local function typed_lines(list)
    local lines = strings.split(list:gsub("¦", "\0"), "|")
    for index, line in ipairs(lines) do
        lines[index] = strings.trim(line):gsub("\0", "|")
    end
    return lines
end

---@param link table a Link, or an Image
---@param page Page
---@return Request
return function(link, page)
    if link.t == "Image" then
        link = pandoc.Link(link.caption, link.src, "figure")
    end
    local head, colon, list = link.title:match("^([^:]*)(:?)(.*)$")
    local verb, status = head:match("^(%a+) exit (%d+)%s*$")
    verb = verb
        or head:match("^(%a+)%s*$")
        or failure.raise(
            'cannot read the title "%s". One looks like "run exit 1: 3 | 2x"',
            link.title
        )
    local path, anchor = links.resolve(page, link.target)
    return {
        verb = verb,
        status = tonumber(status) or 0,
        typed = colon == ":" and typed_lines(list) or {},
        path = path,
        anchor = anchor,
        content = link.content,
    }
end
