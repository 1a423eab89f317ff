// A strategy to edit, a match against one that is shipped, and the report with its charts.
/* global Workbench, choice, entry, shippedText */

{
    const rival = choice({
        "Big Money": "big-money",
        "Big Money Ultimate": "big-money-ultimate",
        Smithy: "smithy",
        Militia: "militia",
        Witch: "witch",
    });
    const games = entry("10000");
    const seed = entry("1");

    new Workbench({
        program: "dominion",
        file: {
            label: "Your strategy, mine.txt",
            name: "mine.txt",
            text: shippedText("solutions/dominion/strategies/one-smithy.txt"),
        },
        settings: { Against: rival, Games: games, Seed: seed },
        options: () => [
            ...["match", "mine.txt", rival.value],
            ...["--games", games.value, "--seed", seed.value, "--report", "report.html"],
        ],
        page: { name: "report.html", title: "The report, with its charts" },
    });
}
