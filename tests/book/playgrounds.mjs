// The playgrounds, played by keyboard. Whatever one shows, the native program must print
// the same for the command line that the page says it ran.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { address, assertAccessible, overflow, pageTest } from "./browser.mjs";

const phone = { viewport: { width: 360, height: 740 } };
const markup = '<img src="x"> & <b>';

async function press(page, name) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
}

/** Runs the commands on the page's terminal natively, and compares what they print. */
async function assertSameAsNative(page) {
    const [commands, typed, printed] = await Promise.all(
        ["kbd:not(.typed)", "kbd.typed", ".output"].map((part) =>
            page.locator(`.live pre ${part}`).allTextContents(),
        ),
    );
    const native = spawnSync("bash", ["-c", commands.join(" && ")], {
        input: typed.join(""),
        encoding: "utf8",
    });
    assert.equal(native.status, 0, native.stderr);
    assert.notEqual(native.stdout, "");
    assert.equal(printed.join(""), native.stdout);
}

/** Does something that types a line, and waits for the program's answer. */
async function answered(page, action) {
    const lines = await page.locator(".live kbd.typed").count();
    await action();
    await page.locator(".live kbd.typed").nth(lines).waitFor({ state: "attached" });
}

async function typeLine(page, line) {
    await page.getByLabel("Or type a line").fill(line);
    await answered(page, () => page.keyboard.press("Enter"));
}

async function newGame(page, seed) {
    await page.getByLabel("Seed").fill(seed);
    await page.keyboard.press("Enter");
    await page.locator(".live .output").first().waitFor();
}

async function playToTheEnd(page) {
    while (await page.getByLabel("Or type a line").isEditable()) {
        await answered(page, () => page.locator(".board button").last().press("Enter"));
    }
}

pageTest("Nim is played to its end", phone, async (page) => {
    await page.goto(address("nim.html"));
    await page.getByLabel("Stones").fill("30");
    await newGame(page, "18446744073709551615");
    await typeLine(page, markup);
    assert.ok(
        (await page.textContent(".live pre")).includes(`${markup}\nPlease type one whole number`),
    );
    await typeLine(page, "３");
    await assertAccessible(page);
    await playToTheEnd(page);
    assert.match(await page.textContent(".board"), /Player \d wins/);
    await assertSameAsNative(page);
    assert.equal(await overflow(page), 0);

    await page.getByLabel("Stones").fill("2");
    await press(page, "New game");
    assert.match(await page.textContent(".live .errors"), /nim-game: .*--stones/);
});

pageTest("Old Maid is played to its end", phone, async (page) => {
    await page.goto(address("old-maid.html"));
    await page.getByLabel("Language").selectOption("ja");
    await newGame(page, "7");
    await typeLine(page, markup);
    assert.ok((await page.textContent(".live pre")).includes(`${markup}\n整数を1つ`));
    assert.ok(
        (await page.getByRole("img", { name: / of (hearts|spades|clubs|diamonds)$/ }).count()) > 0,
    );
    await assertAccessible(page);
    assert.equal(await overflow(page), 0);
    await playToTheEnd(page);
    assert.match(await page.textContent(".board"), /You took .*の負けです/);
    await assertSameAsNative(page);
});

function finished(page, status) {
    return page.locator(".live [role=status]").getByText(status).waitFor();
}

/** Checks a finished run, and the page that it wrote. Returns that page's frame. */
async function assertGoodRun(page, written, edited) {
    await finished(page, "Done.");
    if (edited) {
        writeFileSync(edited, await page.inputValue(".live textarea"));
    }
    await assertSameAsNative(page);
    const iframe = page.locator(".live iframe");
    assert.ok(
        (await iframe.getAttribute("srcdoc")).startsWith(readFileSync(written, "utf8")),
        `${written} differs`,
    );
    await iframe.scrollIntoViewIfNeeded();
    await page.locator(".live iframe[style]").waitFor();
    const frame = await (await iframe.elementHandle()).contentFrame();
    for (const each of [page, frame]) {
        await assertAccessible(each);
        assert.equal(await overflow(each), 0);
    }
    return frame;
}

async function assertReplays(frame) {
    await frame.getByRole("slider").press("End");
    assert.match(await frame.textContent("body"), /\b([1-9]\d*) of \1 turns/);
}

pageTest("a SamurAI match is played and watched", phone, async (page) => {
    await page.goto(address("samurai.html"));
    await assertReplays(await assertGoodRun(page, "replay.html"));

    await page.getByLabel("Turns").fill(markup);
    await press(page, "Run");
    await finished(page, "what is wrong");
    assert.ok((await page.textContent(".live .errors")).includes(markup));
});

async function runText(page, text) {
    await page.fill(".live textarea", text);
    await page.keyboard.press("Control+Enter");
}

pageTest("a Gunbai bot is edited, run and replayed", phone, async (page) => {
    await page.goto(address("gunbai.html"));
    await finished(page, "Done.");
    await runText(page, `${await page.inputValue(".live textarea")}print '${markup}'\n`);
    await assertReplays(await assertGoodRun(page, "replay.html", "mine.gb"));
    assert.ok((await page.textContent(".live .output")).includes(markup));
    assert.match(await page.textContent(".live .output"), /cost/);

    await runText(page, `x = 1\nx = ${markup}\n`);
    await finished(page, "what is wrong");
    assert.match(await page.textContent(".live .errors"), /mine\.gb:2:5: .*\n.*<img.*\n *\^/);

    await page.getByLabel("Budget").fill("1e12");
    await runText(page, "while 1\nendwhile\n");
    await press(page, "Stop");
    await finished(page, "Stopped.");
});

pageTest("a Dominion strategy is edited, run and charted", phone, async (page) => {
    await page.goto(address("dominion.html"));
    await finished(page, "Done.");
    await page.getByLabel("Games").fill("2000");
    await runText(page, `name ${markup}\nbuy Province\nbuy Gold\nbuy Witch\nbuy Silver\n`);
    const report = await assertGoodRun(page, "report.html", "mine.txt");
    assert.ok((await report.locator("svg").count()) > 0);
    assert.ok((await report.textContent("body")).includes(markup));

    await runText(page, "buy Province\nbuy Glod\n");
    await finished(page, "what is wrong");
    assert.match(await page.textContent(".live .errors"), /mine\.txt:2:5: .*Gold/);
});

pageTest("long work shows its progress, can be stopped, and can be run again", {}, async (page) => {
    await page.goto(address("dominion.html"));
    await page.getByLabel("Games").fill("1e9");
    await press(page, "Run");
    await page.locator(".live progress[value]").waitFor();
    assert.match(await page.textContent(".live .progress"), /\d+\/1000000000 games/);
    await press(page, "Stop");
    await finished(page, "Stopped.");
    await page.getByLabel("Games").fill("10");
    await press(page, "Run");
    await finished(page, "Done.");
});
