-- The colours that figures may use, and their names in assets/theme.css.

local failure = require("failure")

local palette = {}

local names = {
    ["#ffffff"] = "paper",
    ["#666666"] = "grey",
    ["#eeeeee"] = "grey-area",
    ["#1f5fa8"] = "blue",
    ["#dce9f8"] = "blue-area",
    ["#b3362b"] = "red",
    ["#fbe1dd"] = "red-area",
    ["#26733d"] = "green",
    ["#dcf0e0"] = "green-area",
    ["#946000"] = "amber",
    ["#fcedc6"] = "amber-area",
    ["#7446a8"] = "purple",
    ["#ebe1f6"] = "purple-area",
}

local spellings = {
    black = "currentColor",
    ["#000"] = "currentColor",
    ["#000000"] = "currentColor",
    currentcolor = "currentColor",
    white = "#ffffff",
    ["#fff"] = "#ffffff",
    none = "none",
    transparent = "none",
    lightgrey = "#eeeeee",
}

---@param svg string
---@param change fun(colour: string): string
---@return string
local function recoloured(svg, change)
    return (
        svg:gsub("<[^>]*>", function(tag)
            return tag:gsub("(%s)(%a+)=([\"'])(.-)%3", function(space, attribute, _, colour)
                if (attribute == "fill" or attribute == "stroke") and not colour:find("^url%(") then
                    return ('%s%s="%s"'):format(space, attribute, change(colour))
                end
            end)
        end)
    )
end

---Spells every colour as the palette does, and refuses those that it lacks.
---@param svg string
---@return string
function palette.checked(svg)
    return recoloured(svg, function(colour)
        local lower = colour:lower()
        return spellings[lower]
            or names[lower] and lower
            or failure.raise(
                "the colour %s is not in the palette (see book/manual/writing-lessons.md)",
                colour
            )
    end)
end

---For a page, where the colours follow the theme.
---@param svg string checked
---@return string
function palette.themed(svg)
    return recoloured(svg, function(colour)
        return names[colour] and "var(--" .. names[colour] .. ")" or colour
    end)
end

---For paper, where a picture is a file of its own and has no text colour to inherit.
---@param svg string checked
---@return string
function palette.printed(svg)
    return recoloured(svg, function(colour)
        return colour == "currentColor" and "#1a1a1a" or colour
    end)
end

return palette
