#include "dominion/print/card_list.h"

#include <stddef.h>

typedef const char *const Wording[LANGUAGE_COUNT];

/* All that a card's row of data does not say. */
static Wording NOTES[CARD_LIMIT] = {
    [CELLAR] = {"Swap any hand cards for as many new ones: discard first, then draw.",
                "手札を何枚でも入れ替えられる。先に捨てて、それから引く。"},
    [CHAPEL] = {"As many as 4 hand cards may be trashed.", "廃棄できる手札は4枚まで。"},
    [MOAT] = {"Shown from the hand, it wards off an Attack.",
              "手札から見せれば、アタックを防げる。"},
    [HARBINGER] = {"One discarded card may go on top of the deck.",
                   "捨て札の1枚を山札の上に戻せる。"},
    [MERCHANT] = {"Worth 1 coin if a Silver follows it this turn.",
                  "同じターンに銀貨が続けば、1コインになる。"},
    [VASSAL] = {"The deck's top card is discarded; an Action there may be played free.",
                "山札の上の1枚は捨て札へ。アクションなら、ただで使える。"},
    [WORKSHOP] = {"Gains something that costs 4 or less.",
                  "4コストまでの1枚が手に入る。"},
    [BUREAUCRAT] =
        {"A Silver is gained on the deck. Victims move a Victory card to theirs.",
         "銀貨が山札の上に入る。相手は勝利点カードを1枚、山札に戻す。"},
    [GARDENS] = {"Scores 1 for every full 10 cards owned.", "持ち札10枚ごとに1点。"},
    [MILITIA] = {"Victims keep 3 cards and discard the rest.",
                 "相手は手札を3枚だけ残し、あとは捨てる。"},
    [MONEYLENDER] = {"A hand Copper may be trashed, and then gives 3 coins.",
                     "手札の銅貨1枚を廃棄すれば、3コインになる。"},
    [POACHER] = {"Then one discard for each empty pile.",
                 "その後、空の山の数だけ手札を捨てる。"},
    [REMODEL] = {"Trades a hand card, by trashing it, for one at most 2 dearer.",
                 "手札1枚を廃棄し、2コスト上までの1枚に替える。"},
    [THRONE_ROOM] = {"One Action from the hand may be resolved twice, free.",
                     "手札のアクション1枚を、ただで2回使える。"},
    [BANDIT] =
        {"Gains a Gold. Of 2 deck cards, victims lose a Treasure other than Copper.",
         "金貨が手に入る。相手は山札の2枚から、銅貨以外の財宝を1枚失う。"},
    [COUNCIL_ROOM] = {"Everyone else draws 1.", "ほかの全員も1枚引く。"},
    [LIBRARY] =
        {"Fills the hand to 7. Actions may be passed over, and are then discarded.",
         "手札を7枚まで補う。アクションは飛ばせて、あとで捨て札になる。"},
    [MINE] = {"May trade a hand Treasure for one at most 3 dearer, into the hand.",
              "手札の財宝1枚を、3コスト上までの財宝に替えて手札に入れられる。"},
    [SENTRY] = {"Each of the next 2 cards is trashed, discarded or put back.",
                "山札の次の2枚を、1枚ずつ廃棄するか、捨てるか、戻す。"},
    [WITCH] = {"Victims gain a Curse.", "相手に呪いが1枚ずつ入る。"},
    [ARTISAN] = {"Gains a card of 5 or less to the hand; a hand card goes on the deck.",
                 "5コストまでの1枚が手札に入り、手札の1枚が山札の上に行く。"},
    [DUKE] = {"Scores 1 for every Duchy owned.", "持っている公領の数だけ得点する。"},
    [MASTERPIECE] = {"Every coin overpaid for it gains a Silver.",
                     "過払いしたコインの数だけ銀貨が手に入る。"},
    [BAKER] = {"With it in the kingdom, everyone starts with 1 Coffers.",
               "これが王国にあれば、全員が財源1で始める。"},
    [MERCHANT_GUILD] =
        {"When buying ends, 1 Coffers for every card gained while it lasted.",
         "購入を終えると、その間に獲得した枚数だけ財源が入る。"},
    [SPICES] = {"Gaining it gives 2 Coffers.", "手に入れると、財源が2入る。"},
    [CARGO_SHIP] = {"One later gain this turn may be kept for the start of the next.",
                    "このあと獲得する1枚を、次のターンの初めまで取っておける。"},
    [MONASTERY] =
        {"One trash for every gain this turn: a hand card or a played Copper.",
         "このターンの獲得1枚につき、手札か場の銅貨を1枚廃棄できる。"},
    [DEN_OF_SIN] = {"It is gained to the hand, and not the discard pile.",
                    "獲得すると、捨て札でなく手札に入る。"},
    [BORROW] =
        {"Once a turn. Unless already in debt: 1 coin now, 1 card fewer next draw.",
         "各ターン1回。借りがなければ、今1コインを得て、次に引く枚数が1減る。"},
    [SAVE] = {"Once a turn. One hand card is kept for the next hand.",
              "各ターン1回。手札の1枚を次の手札に持ち越す。"},
    [BONFIRE] = {"As many as 2 played Coppers may be trashed.",
                 "廃棄できる場の銅貨は2枚まで。"},
    [EXPEDITION] = {"The next hand has 2 more cards.", "次の手札が2枚増える。"},
    [SILOS] = {"At each turn's start, Coppers may be swapped for new cards.",
               "毎ターンの初めに、銅貨を新しいカードと入れ替えられる。"},
};

static const struct {
    unsigned kind;
    Wording name;
} KINDS[] = {
    {KIND_ACTION, {"Action", "アクション"}},
    {KIND_TREASURE, {"Treasure", "財宝"}},
    {KIND_NIGHT, {"Night", "夜行"}},
    {KIND_VICTORY, {"Victory", "勝利点"}},
    {KIND_CURSE, {"Curse", "呪い"}},
    {KIND_ATTACK, {"Attack", "アタック"}},
    {KIND_REACTION, {"Reaction", "リアクション"}},
    {KIND_DURATION, {"Duration", "持続"}},
    {KIND_EVENT, {"Event", "イベント"}},
    {KIND_PROJECT, {"Project", "プロジェクト"}},
};

static Wording COMMA = {", ", "、"};
static Wording COST = {", cost %d", "、コスト%d"};
static Wording SCORES = {": scores %d", ": %d点"};
static Wording EVERY_TURN = {"\n    Every turn: ", "\n    毎ターン: "};
static Wording NEXT_TURN = {"\n    Next turn: ", "\n    次のターン: "};
static Wording RETURNS = {"At clean-up it may return to the deck.",
                          "クリーンアップで山札の上に戻せる。"};

static void add_heading(Buffer *out, const CardInfo *info, Language language)
{
    buffer_add(out, language == JAPANESE ? info->japanese : info->name);
    if (info->japanese != info->name) {
        buffer_printf(out, " (%s)", language == JAPANESE ? info->name : info->japanese);
    }
    buffer_printf(out, COST[language], info->cost);
    for (size_t i = 0; i < sizeof KINDS / sizeof KINDS[0]; i++) {
        if (card_is(info, KINDS[i].kind)) {
            buffer_printf(out, "%s%s", COMMA[language], KINDS[i].name[language]);
        }
    }
}

/* `before` is added only if the bonus gives anything. */
static void add_bonus(Buffer *out, const char *before, const Bonus *bonus,
                      Language language)
{
    const struct {
        int amount;
        const char *one, *many, *japanese;
    } parts[] = {{bonus->cards, "Card", "Cards", "ドロー"},
                 {bonus->actions, "Action", "Actions", "アクション"},
                 {bonus->buys, "Buy", "Buys", "購入"},
                 {bonus->coins, "Coin", "Coins", "コイン"},
                 {bonus->coffers, "Coffers", "Coffers", "財源"}};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        const char *english = parts[i].amount == 1 ? parts[i].one : parts[i].many;
        if (parts[i].amount > 0) {
            buffer_printf(out, "%s+%d %s", before, parts[i].amount,
                          language == JAPANESE ? parts[i].japanese : english);
            before = COMMA[language];
        }
    }
}

static void add_card(Buffer *out, Card card, const CardInfo *info, Language language)
{
    add_heading(out, info, language);
    if (info->points != 0) {
        buffer_printf(out, SCORES[language], info->points);
    }
    add_bonus(out, ": ", &info->now, language);
    add_bonus(out,
              card_is(info, KIND_PROJECT) ? EVERY_TURN[language] : NEXT_TURN[language],
              &info->next, language);
    buffer_add(out, "\n");
    if (NOTES[card][language] != NULL) {
        buffer_printf(out, "    %s\n", NOTES[card][language]);
    }
    if (info->returns) {
        buffer_printf(out, "    %s\n", RETURNS[language]);
    }
}

void card_list_write(Buffer *out, const Catalog *catalog, CardSet cards,
                     Language language)
{
    for (; cards != 0; cards = set_rest(cards)) {
        add_card(out, set_first(cards), &catalog->cards[set_first(cards)], language);
    }
}
