// The pages that viewer.sh has made in the current folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { assertAccessible, overflow, pageTest } from "../../book/browser.mjs";

const end = readFileSync("end.txt", "utf8");
const lastTurn = Number(/^turn (\d+)/m.exec(end)[1]);
const rows = end.split("map\n")[1].trimEnd().split("\n").map((row) => row.trim().split(" "));

const open = (page, name) => page.goto(pathToFileURL(name).href);
const turn = async (page) => Number(await page.inputValue("#scrub"));

async function turnAfter(page, key) {
    await page.keyboard.press(key);
    return turn(page);
}

pageTest("keys and the mouse move through the game", {}, async (page) => {
    await open(page, "game.html");
    assert.equal(await turnAfter(page, "ArrowRight"), 1);
    assert.equal(await turnAfter(page, "Shift+ArrowRight"), 11);
    assert.equal(await turnAfter(page, "ArrowLeft"), 10);
    assert.ok((await turnAfter(page, "n")) > 10);
    assert.match(await page.textContent("#news"), /Siege|Syzygy/);
    assert.equal(await turnAfter(page, "End"), lastTurn);
    assert.match(await page.textContent("#news"), /The game is over/);
    await page.click("#back");
    assert.equal(await turn(page), lastTurn - 1);
    await page.click("#scrub");
    assert.ok(Math.abs((await turn(page)) - lastTurn / 2) < 2);
    await page.click("#chart", { position: { x: 38, y: 50 } });
    assert.equal(await turn(page), 0);
});

pageTest("it plays, pauses and changes speed", {}, async (page) => {
    await page.clock.install();
    await open(page, "game.html");
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press(" ");
    await page.clock.runFor(1010);
    assert.equal(await turn(page), 8);
    await page.keyboard.press("-");
    await page.clock.runFor(1010);
    assert.equal(await turn(page), 11);
    await page.click("#play");
    await page.clock.runFor(1010);
    assert.equal(await turn(page), 11);
});

pageTest("the field shows the owners that the referee has", {}, async (page) => {
    await open(page, "game.html");
    await page.keyboard.press("End");
    const box = await page.locator("#field").boundingBox();
    const unit = box.width / 29;
    const colours = new Map();
    for (const [y, row] of rows.entries()) {
        const x = y === 0 ? 0 : row.length - 1 - ((y * 7) % row.length);
        const at = [(x + (y % 2 ? 0.5 : 1)) * unit, (y * 0.866 + 0.577) * unit];
        await page.mouse.move(box.x + at[0], box.y + at[1]);
        const words = await page.textContent("#hover");
        const owner = row[x] === "." ? "unowned" : `owned by ${row[x].toUpperCase()}`;
        assert.ok(words.startsWith(`(${x},${y}) · ${owner}`), words);
        if (!/dog|samurai|gate/.test(words)) {
            const pixel = await page.evaluate(
                ([left, top]) => document.getElementById("field").getContext("2d").getImageData(left, top, 1, 1).data.join(),
                [at[0], at[1] - 0.33 * unit],
            );
            assert.equal(colours.get(row[x]) ?? pixel, pixel);
            colours.set(row[x], pixel);
        }
    }
    assert.ok(colours.size >= 4);
    assert.equal(new Set(colours.values()).size, colours.size);
});

pageTest("names and remarks stay text, on a narrow screen", { viewport: { width: 330, height: 700 } }, async (page) => {
    await open(page, "remarks.html");
    assert.deepEqual(await page.locator("#teams bdi").allTextContents(), [
        "</script><img src=x>",
        "<!--<script>",
        '侍 "&amp;" \uFFFD',
        "/* scripts */",
    ]);
    await page.selectOption("#game", { index: 1 });
    await page.click("#last");
    assert.equal(await turn(page), 4);
    assert.equal(await page.textContent("#remarks pre"), "</script><b>thinking</b>");
    assert.match(await page.textContent("#teams"), /1003/);
    assert.equal(await page.locator("img, b").count(), 0);
    assert.equal(await overflow(page), 0);
    await assertAccessible(page);
});

pageTest("a Japanese page has no English left", {}, async (page) => {
    await open(page, "japanese.html");
    await page.keyboard.press("End");
    const shown = await page.innerText("body");
    assert.match(shown, /終了しました/);
    assert.equal(shown.replace(/SamurAI|human|lookahead|random|Space|Shift|Home|End/g, "").match(/[a-z]{2,}/g), null);
});
