// Old Maid in the page. The table is drawn from what the program prints.
/* global Conversation, button, choice, element */

{
    const players = choice({
        Four: "4",
        Two: "2",
        Three: "3",
        Five: "5",
        Six: "6",
        Seven: "7",
        Eight: "8",
    });
    const language = choice({ English: "en", 日本語: "ja" });

    /** @type {Record<string, [string, string]>} each suit's sign and its name */
    const suits = {
        D: ["♦", "diamonds"],
        H: ["♥", "hearts"],
        S: ["♠", "spades"],
        C: ["♣", "clubs"],
    };
    const handLine = /^(?: +player (\d): |プレイヤー(\d)のカード: )(.*)$/gm;
    // The giver, the drawer, the card's suit and rank, and the next line if it is a discard.
    const drawLine = /(\d) -> \D+(\d) ?: \[(\w):(\w+)\]\n(.*(?:discards|捨てた))?/g;
    const question =
        /(?:of player |プレイヤー)(\d)(?:'s cards|の何枚目).*\(1(?: to |〜)(\d+)\) ?\? $/;

    /** @param {string[]} card as matched in "[H:3]": the whole, the suit and the rank */
    const face = ([, suit, rank]) => {
        const [sign, name] = suits[suit] ?? ["★", ""];
        const label = name ? `${rank} of ${name}` : "the joker";
        return element(
            "span",
            { class: `card ${name || "joker"}`, role: "img", "aria-label": label },
            name ? `${rank}\n${sign}` : sign,
        );
    };

    /** @type {(count: number, type: (line: string) => void) => Node[]} */
    const offered = (count, type) =>
        Array.from({ length: count }, (_, index) => {
            const card = button(String(index + 1), () => type(String(index + 1)));
            card.className = "card back";
            card.setAttribute("aria-label", `Take card ${index + 1}`);
            return card;
        });

    /** @param {string} hand as printed: its cards, or how many there are */
    const held = (hand) => {
        const cards = [...hand.matchAll(/\[(\w):(\w+)\]/g)].map(face);
        const count = parseInt(hand) || 0;
        if (cards.length > 0 || count === 0) {
            return cards.length > 0 ? cards : ["Out, and safe."];
        }
        const backs = Array.from({ length: count }, () =>
            element("i", { class: "card back small" }),
        );
        return [
            element(
                "span",
                { class: "fan", role: "img", "aria-label": `${count} in hand` },
                ...backs,
            ),
        ];
    };

    /**
     * What last happened to your hand, since the terminal has run on past it.
     * @param {string} output
     */
    const news = (output) => {
        const draws = [...output.matchAll(drawLine)];
        const yours = draws.filter((draw) => draw[2] === "0").at(-1);
        const given = draws.find((draw) => draw[1] === "0" && draw.index > (yours?.index ?? 0));
        /** @param {RegExpExecArray} draw */
        const card = ([, , , suit, rank]) => (suits[suit] ? rank + suits[suit][0] : "the joker");
        const took = yours
            ? `You took ${card(yours)}${yours[5] ? ", which made a pair" : ""}. `
            : "";
        return took + (given ? `Player ${given[2]} took ${card(given)} from you.` : "");
    };

    /** @type {Game["picture"]} */
    const picture = (output, type) => {
        const hands = new Map(
            [...output.matchAll(handLine)].map((line) => [line[1] ?? line[2], line[3]]),
        );
        const [, giver, count] = question.exec(output) ?? [];
        const seats = [...hands].sort().map(([seat, hand]) => {
            const isOffered = type && seat === giver;
            const name =
                seat === "0" ? "You" : `${isOffered ? "Take one from player" : "Player"} ${seat}`;
            const cards = isOffered ? offered(Number(count), type) : held(hand);
            return element(
                "div",
                { class: "seat" },
                element("span", {}, name),
                element("div", { class: "fan" }, ...cards),
            );
        });
        const ending = type || hands.size === 0 ? "" : (output.trimEnd().split("\n").at(-1) ?? "");
        return [
            ...seats,
            element("p", { class: "news" }, news(output), " ", element("b", {}, ending)),
        ];
    };

    new Conversation({
        program: "old-maid",
        settings: { Players: players, Language: language },
        options: () => ["--players", players.value, "--lang", language.value],
        picture,
    });
}
