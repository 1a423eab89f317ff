// A SamurAI match among the bots that are written in C, and its replay.
/* global Workbench, choice, entry */

{
    const teams = choice({
        "Three look ahead": "lookahead,random,lookahead,lookahead",
        "All look ahead": "lookahead,lookahead,lookahead,lookahead",
        "One looks ahead": "lookahead,random,random,random",
    });
    const size = choice({ "21 × 15": "21x15", "11 × 9": "11x9", "29 × 23": "29x23" });
    const turns = entry("100");
    const seed = entry("1");

    new Workbench({
        program: "samurai",
        settings: { Teams: teams, Field: size, Turns: turns, Seed: seed },
        options: () => [
            "play",
            ...["--teams", teams.value, "--size", size.value, "--turns", turns.value],
            ...["--seed", seed.value, "--html", "replay.html"],
        ],
        page: { name: "replay.html", title: "The replay" },
    });
}
