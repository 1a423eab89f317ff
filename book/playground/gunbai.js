// A bot to edit, a match against the samples, and its replay.
/* global Workbench, choice, entry, shippedText */

{
    const rivals = choice({
        Wanderers: "wanderer wanderer wanderer",
        Painters: "painter painter painter",
        "One of each": "wanderer runner general",
    });
    const limit = entry("2000");
    const seed = entry("1");

    new Workbench({
        program: "gunbai",
        file: {
            label: "Your bot, mine.gb",
            name: "mine.gb",
            text: shippedText("solutions/gunbai/bots/painter.gb"),
        },
        settings: { Against: rivals, Budget: limit, Seed: seed },
        options: () => [
            ...["match", "mine.gb", ...rivals.value.split(" ")],
            ...[
                "--limit",
                limit.value,
                "--seed",
                seed.value,
                "--output",
                "-",
                "--html",
                "replay.html",
            ],
        ],
        page: { name: "replay.html", title: "The replay" },
    });
}
