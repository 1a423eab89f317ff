// Nim in the page. The heap is drawn from what the program prints.
/* global Conversation, button, choice, element, entry */

{
    const mostDrawn = 120;
    const players = choice({
        "Random player": "human,random",
        "Perfect player": "human,perfect",
        "A friend": "human,human",
        "Two random players": "human,random,random",
    });
    const stones = entry("15");
    const language = choice({ English: "en", 日本語: "ja" });

    /** @type {(pattern: RegExp, output: string) => number[]} */
    const numbers = (pattern, output) =>
        [...output.matchAll(pattern)].map((match) => Number(match[1]));

    /** @type {Game["picture"]} */
    const picture = (output, type) => {
        const heaps = numbers(/^(?:Stones|石の数): (\d+)$/gm, output);
        if (heaps.length === 0) {
            return [];
        }
        const left = heaps[heaps.length - 1];
        const heap = element("div", { class: "heap", role: "img", "aria-label": `${left} left` });
        for (let stone = 0; heaps[0] <= mostDrawn && stone < heaps[0]; stone++) {
            // In fives, to be counted at a glance.
            if (stone % 5 === 0) {
                heap.append(element("span", {}));
            }
            heap.lastElementChild?.append(
                element("i", { class: stone < left ? "stone" : "stone taken" }),
            );
        }
        const moves = element("div", { class: "moves" });
        const most = numbers(/\(1(?: to |〜)(\d+)/g, output).at(-1) ?? 0;
        for (let take = 1; type && take <= most; take++) {
            moves.append(button(`Take ${take}`, () => type(String(take))));
        }
        if (!type) {
            moves.append(element("b", {}, output.trimEnd().split("\n").at(-1) ?? ""));
        }
        return [heap, moves];
    };

    new Conversation({
        program: "nim-game",
        settings: { Against: players, Stones: stones, Language: language },
        options: () => [
            "--stones",
            stones.value,
            "--players",
            players.value,
            "--lang",
            language.value,
        ],
        picture,
    });
}
