-- Dresses the assembled book for WeasyPrint and for e-readers, which run no scripts and
-- want each picture in a file.

local code = require("html.code")
local files = require("files")
local html_dress = require("html.dress")
local palette = require("weave.palette")
local settings = require("settings")

-- A block with more lines than this may be split between pages.
local longest_unbroken = 16

---@param block table a CodeBlock of class "svg"
---@return table block
local function picture(block)
    local svg = block.classes:includes("plate") and block.text or palette.printed(block.text)
    -- WeasyPrint paints the box that it meant to clip a marker to.
    svg = svg:gsub("<marker%s[^>]*>", function(tag)
        return not tag:find("overflow=") and '<marker overflow="visible"' .. tag:sub(#"<marker" + 1)
    end)
    local name = "pictures/" .. pandoc.utils.sha1(svg):sub(1, 16) .. ".svg"
    files.write(settings.state .. "/" .. name, svg)
    -- A figure's words are a little smaller than the text's, as they are on screen.
    local size = { style = ("width:%.1fem"):format(block.attributes.width / 17.5) }
    local image = pandoc.Image(pandoc.Inlines(block.attributes.description), name, "", size)
    return pandoc.Div(pandoc.Plain({ image }), { class = "drawing" })
end

---@param block table a CodeBlock
---@return table block
local function lines(block)
    local html = code.html(block):gsub("\n</span>", "</span>")
    -- What is left over from a long line hangs further in than the line began.
    html = html:gsub('<span class="l">(  +)', function(indent)
        local hang = 0.6 * math.min(#indent + 5, 21)
        local style = ("padding-left:%.1fem;text-indent:-%.1fem"):format(hang, hang)
        return '<span class="l" style="' .. style .. '">' .. indent
    end)
    if select(2, block.text:gsub("\n", "")) < longest_unbroken then
        html = html:gsub('^<pre class="', "%0short ")
    end
    return pandoc.RawBlock("html", html)
end

---@param div table
---@return table? blocks
local function undone(div)
    if div.classes[1] == "playground" then
        return div.content
    elseif div.classes[1] == "figure" then
        -- Pandoc mends links across an EPUB's files only for ids that it can see.
        local id = div.identifier
        div.identifier = ""
        return pandoc.Div(html_dress.figure(div), { id = id })
    end
    return html_dress.figure(div)
end

---@param blocks table
---@return table blocks
return function(blocks)
    return blocks:walk({
        CodeBlock = function(block)
            return block.classes[1] == "svg" and picture(block) or lines(block)
        end,
        Div = undone,
        -- A sentence that leads into a listing stays on the listing's page.
        Para = function(paragraph)
            if pandoc.utils.stringify(paragraph):find(":$") then
                return pandoc.Div(paragraph, { class = "lead-in" })
            end
        end,
    })
end
