-- The EPUB, which pandoc packs: a file for each lesson, and the contents.

local assemble = require("print.assemble")
local dress = require("print.dress")
local files = require("files")
local make = require("print.make")
local settings = require("settings")

return function()
    make("epub", function(draft)
        local document = settings.state .. "/epub.json"
        files.write(
            document,
            pandoc.write(
                pandoc.Pandoc(dress(assemble()), {
                    title = settings.title,
                    subtitle = settings.subtitle,
                    lang = "en",
                    rights = "MIT licence",
                    -- Fixed, so that a reader's notes survive a new edition.
                    identifier = "urn:uuid:5b0f6c1e-7a43-4d52-9e18-c2d7a90f4b36",
                }),
                "json"
            )
        )
        return {
            "pandoc",
            document,
            "--to=epub3",
            "--output=" .. draft,
            (PANDOC_VERSION[1] >= 3 and "--split-level" or "--epub-chapter-level") .. "=2",
            "--toc",
            "--toc-depth=2",
            "--css=book/print/paper.css",
            "--epub-cover-image=book/print/jacket.svg",
            "--resource-path=.:" .. settings.state,
        }
    end)
end
