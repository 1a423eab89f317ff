-- Weaves one page: reads its Markdown, and puts the real thing in place of each link
-- that asks for it. book/manual/writing-lessons.md describes the links.

local failure = require("failure")
local ideas = require("weave.ideas")
local inputs = require("inputs")
local links = require("weave.links")
local markdown = require("markdown")
local mistakes = require("weave.mistakes")
local read_request = require("weave.request")
local replies = require("weave.replies")
local runs = require("weave.runs")
local sections = require("weave.sections")
local settings = require("settings")
local watch = require("weave.watch")

---The state of one page's weaving.
---@class Loom
---@field page Page
---@field form "book"|"handout"|"text"|"lecture"
---@field withheld table<string, boolean> files and folders that must not be shown
---@field companions table<string, boolean> outside the book, the pages that links can reach
---@field runs_nothing boolean? only listings are woven, and the rest is left out
---@field facts string[][] what the indexes, the search and the link check need to know
---@field counts table<string, integer>
local Loom = {}
Loom.__index = Loom

---@param kind string
---@return integer number 1 for the page's first thing of this kind, and so on
function Loom:count(kind)
    self.counts[kind] = (self.counts[kind] or 0) + 1
    return self.counts[kind]
end

---@param ... string a kind of fact, and its fields
function Loom:note(...)
    table.insert(self.facts, { ... })
end

---@param path string
---@return boolean
function Loom:withholds(path)
    local folder = path:match("^(.+)/")
    return self.withheld[path] or folder ~= nil and self:withholds(folder)
end

---@type table<string, fun(request: Request, loom: Loom): table>
local weavers = {
    diff = require("weave.changes"),
    figure = require("weave.figure"),
    listing = require("weave.listing"),
    mistake = mistakes.mistake,
    playground = runs.playground,
    transcript = runs.transcript,
    verdict = mistakes.verdict,
    watch = watch.link,
    run = function(request, loom)
        local figure = (request.path:find("%.mistakes$") and mistakes or runs).run(request, loom)
        return { figure, table.unpack(watch.offer(request, loom)) }
    end,
}

-- The sections that each form shows, by their roles.
local shown = {
    book = { prose = true, task = true, hints = true, answer = true },
    handout = { prose = true, task = true, hints = true, answer = settings.has_answers },
    text = { prose = true, task = true },
    lecture = { prose = true, task = true },
}

---Pandoc keeps no line numbers, so we look for the words that went wrong.
---@param page Page
---@param ... string the likeliest first
---@return fun(): string
local function place_of(page, ...)
    local candidates = { ... }
    return function()
        local source = inputs.read(page.source)
        for _, words in ipairs(candidates) do
            local start = source:find(words, 1, true)
            if start then
                return page.source .. ":" .. select(2, source:sub(1, start):gsub("\n", "")) + 1
            end
        end
        return page.source
    end
end

---@param link table a Link or an Image
---@param page Page
---@return fun(): string
local function place_of_link(link, page)
    local target = "](" .. (link.target or link.src)
    local command = "[`" .. pandoc.utils.stringify(link) .. "`"
    local titled = target .. ' "' .. link.title
    return place_of(page, command .. titled, titled, target)
end

---@param loom Loom
---@return table filter
local function woven_paragraphs(loom)
    local function weave(paragraph)
        local link = #paragraph.content == 1 and paragraph.content[1]
        if
            not link
            or link.t ~= "Image"
                and (link.t ~= "Link" or link.title == "" or ideas.is_one(link))
        then
            return nil
        end
        return failure.at(place_of_link(link, loom.page), function()
            local request = read_request(link, loom.page)
            local weaver = weavers[request.verb]
                or failure.raise(
                    '"%s" is not diff, figure, listing, mistake, playground, run, transcript, '
                        .. "verdict or watch",
                    request.verb
                )
            if inputs.use("exists", request.path) == "false" then
                failure.raise("there is no file %s", request.path)
            end
            local is_quick = request.verb == "listing" or request.verb == "diff"
            return (is_quick or not loom.runs_nothing) and weaver(request, loom) or {}
        end)
    end
    return { Para = weave, Plain = weave }
end

---@param loom Loom
---@return table filter
local function ordinary_links(loom)
    local function weave(link)
        if link.classes:includes("source") then
            return nil
        end
        return failure.at(place_of_link(link, loom.page), function()
            if link.t == "Image" or weavers[link.title:match("^%a*")] then
                failure.raise("to be woven, this must be a paragraph of its own")
            end
            return links.weave(link, loom)
        end)
    end
    return { Link = weave, Image = weave }
end

---An error that crosses pandoc's `walk` comes out garbled, so it is carried round.
---@param blocks table
---@param filter table
---@return table blocks
local function walk(blocks, filter)
    local guarded, first_problem = {}, nil
    for element, action in pairs(filter) do
        guarded[element] = function(value)
            local succeeded, result = xpcall(action, failure.describe, value)
            if succeeded then
                return result
            end
            first_problem = first_problem or result
        end
    end
    blocks = blocks:walk(guarded)
    return first_problem and failure.raise("%s", first_problem) or blocks
end

---@param page Page
---@param options table `roles`, the sections to show; and members of a Loom, `form` at least
---@return table blocks beginning with the page's title
---@return string[][] facts
return function(page, options)
    local loom = setmetatable({
        page = page,
        form = options.form,
        withheld = options.withheld or {},
        companions = options.companions or {},
        runs_nothing = options.runs_nothing,
        facts = {},
        counts = {},
    }, Loom)
    -- Markdown would drop the backslash of \| in a title before we saw it.
    local path = (settings.edition and settings.edition .. "/" or "") .. page.source
    local source = inputs.read(path):gsub(' "%a+[^"\n]-:[^\n]*"%)\n', function(title)
        return not title:find('^ "idea') and title:gsub("\\|", "¦") or nil
    end)
    local written = markdown.read(source)
    if #written == 0 or written[1].t ~= "Header" or written[1].level ~= 1 then
        failure.raise("%s:1: a page must begin with its title: # Title", page.source)
    end
    local blocks = pandoc.Blocks({})
    for _, section in ipairs(sections.split(written, page)) do
        if (options.roles or shown[loom.form])[section.role or "prose"] then
            blocks:extend(failure.at(place_of(page, "## Hints"), function()
                return sections.wrapped(section)
            end))
        end
    end
    if page.is_folded and loom.form ~= "text" then
        sections.warn(blocks, page)
    end
    blocks = walk(blocks, markdown.tags_as_text())
    blocks = walk(blocks, { BlockQuote = replies.from_quotation })
    blocks = walk(blocks, woven_paragraphs(loom))
    return walk(blocks, ordinary_links(loom)), loom.facts
end
