-- A woven page as text for a terminal.

local columns = 80

---@param code table
---@return table inline
local function backquoted(code)
    return pandoc.Str("`" .. code.text .. "`")
end

---@param header table
---@return table block
local function underlined(header)
    local title = pandoc.utils.stringify(header)
    local rule = (header.level == 1 and "=" or "-"):rep(utf8.len(title))
    return pandoc.Para({ pandoc.Str(title), pandoc.LineBreak(), pandoc.Str(rule) })
end

---@param div table
---@return table? block
local function captioned(div)
    if div.classes[1] == "caption" then
        local words = pandoc.utils.stringify(div)
        return pandoc.Para(pandoc.Inlines(words:find("[.:?!]$") and words or words .. ":"))
    end
    return nil
end

---@param blocks table woven
---@return string
return function(blocks)
    local simple = blocks:walk({
        Code = backquoted,
        Header = underlined,
        Div = captioned,
        CodeBlock = function(code)
            return pandoc.CodeBlock((code.text:gsub("[\1\2]", "")))
        end,
        Emph = function(emphasis)
            return { pandoc.Str("*"), pandoc.Span(emphasis.content), pandoc.Str("*") }
        end,
    })
    return pandoc.write(pandoc.Pandoc(simple), "plain", { columns = columns })
end
