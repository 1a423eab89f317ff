-- The ways from one page to the others.

local contents = require("contents")
local markdown = require("markdown")
local write = require("html.write")

local navigation = {}

---@param page Page
---@return string
local function label(page)
    return ('<span class="number">%s</span> <span>%s</span>'):format(
        page.number or "",
        write.inlines(markdown.title(page.title))
    )
end

---@param page Page
---@param current Page?
---@return string
local function link(page, current)
    return ('<a href="%s.html"%s>%s</a>'):format(
        page.name,
        page == current and ' aria-current="page"' or "",
        label(page)
    )
end

---The contents as nested lists.
---@param current Page? only its part is opened; without one, every part is
---@return string
function navigation.contents(current)
    local html = {}
    for _, part in ipairs(contents.load().parts) do
        local heading = part.opening and link(part.opening, current)
            or ('<a href="%s.html"><span class="number"></span> <span>%s</span></a>'):format(
                part.pages[1].name,
                part.title
            )
        table.insert(html, "<li>" .. heading)
        if (not current or current.part == part) and #part.pages > 0 then
            table.insert(html, "<ol>")
            for _, page in ipairs(part.pages) do
                table.insert(html, "<li>" .. link(page, current) .. "</li>")
            end
            table.insert(html, "</ol>")
        end
        table.insert(html, "</li>")
    end
    return '<ol class="contents">' .. table.concat(html, "\n") .. "</ol>"
end

---@param page Page
---@return string
function navigation.neighbours(page)
    local html = {}
    for _, word in ipairs({ "Previous", "Next" }) do
        local other = page[word:lower()]
        local relation = word:lower():sub(1, 4)
        if other then
            table.insert(
                html,
                ('<a rel="%s" href="%s.html"><small>%s</small> %s</a>'):format(
                    relation,
                    other.name,
                    word,
                    label(other)
                )
            )
        end
    end
    return table.concat(html, "\n")
end

---The line above a page's title.
---@param page Page
---@return string?
function navigation.eyebrow(page)
    if page.kind == "lesson" then
        return ('<a href="%s.html">%s</a> · Step %s · <code>%s</code>'):format(
            page.part.opening.name,
            write.inlines(markdown.title(page.part.opening.title)),
            page.number,
            page.step.id
        )
    end
    local word = ({ chapter = "Chapter ", appendix = "Appendix " })[page.kind]
    return word and word .. page.number
end

---Everything about other pages that this one shows. While it holds, so does the page.
---@param page Page
---@return string
function navigation.summary(page)
    local words = {}
    for _, other in ipairs(contents.load().pages) do
        local heads_part = other == (other.part.opening or other.part.pages[1])
        if
            heads_part
            or other.part == page.part
            or other == page.previous
            or other == page.next
        then
            table.insert(words, other.name .. " " .. (other.number or "") .. " " .. other.title)
        end
    end
    return table.concat(words, "\n")
end

return navigation
