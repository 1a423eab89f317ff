/* What these rows cannot say is in eval/: effects.c, actions.c, gain.c and offers.c. */
#include "dominion/data/catalog.h"

enum {
    ACTION = KIND_ACTION,
    ATTACK = KIND_ACTION | KIND_ATTACK,
    DURATION = KIND_ACTION | KIND_DURATION,
};

static const CardInfo KINGDOM[FIRST_USER_CARD] = {
    [CELLAR] = {"Cellar", "地下貯蔵庫", 2, ACTION, .now = {.actions = 1}},
    [CHAPEL] = {"Chapel", "礼拝堂", 2, .kinds = ACTION},
    [MOAT] = {"Moat", "堀", 2, ACTION | KIND_REACTION, .now = {.cards = 2}},
    [HARBINGER] = {"Harbinger", "前駆者", 3, ACTION, .now = {.cards = 1, .actions = 1}},
    [MERCHANT] = {"Merchant", "商人", 3, ACTION, .now = {.cards = 1, .actions = 1}},
    [VASSAL] = {"Vassal", "家臣", 3, ACTION, .now = {.coins = 2}},
    [VILLAGE] = {"Village", "村", 3, ACTION, .now = {.cards = 1, .actions = 2}},
    [WORKSHOP] = {"Workshop", "工房", 3, .kinds = ACTION},
    [BUREAUCRAT] = {"Bureaucrat", "役人", 4, .kinds = ATTACK},
    [GARDENS] = {"Gardens", "庭園", 4, .kinds = KIND_VICTORY},
    [MILITIA] = {"Militia", "民兵", 4, ATTACK, .now = {.coins = 2}},
    [MONEYLENDER] = {"Moneylender", "金貸し", 4, .kinds = ACTION},
    [POACHER] = {"Poacher", "密猟者", 4, ACTION,
                 .now = {.cards = 1, .actions = 1, .coins = 1}},
    [REMODEL] = {"Remodel", "改築", 4, .kinds = ACTION},
    [SMITHY] = {"Smithy", "鍛冶屋", 4, ACTION, .now = {.cards = 3}},
    [THRONE_ROOM] = {"Throne Room", "玉座の間", 4, .kinds = ACTION},
    [BANDIT] = {"Bandit", "山賊", 5, .kinds = ATTACK},
    [COUNCIL_ROOM] = {"Council Room", "議事堂", 5, ACTION,
                      .now = {.cards = 4, .buys = 1}},
    [FESTIVAL] = {"Festival", "祝祭", 5, ACTION,
                  .now = {.actions = 2, .buys = 1, .coins = 2}},
    [LABORATORY] = {"Laboratory", "研究所", 5, ACTION,
                    .now = {.cards = 2, .actions = 1}},
    [LIBRARY] = {"Library", "書庫", 5, .kinds = ACTION},
    [MARKET] = {"Market", "市場", 5, ACTION,
                .now = {.cards = 1, .actions = 1, .buys = 1, .coins = 1}},
    [MINE] = {"Mine", "鉱山", 5, .kinds = ACTION},
    [SENTRY] = {"Sentry", "衛兵", 5, ACTION, .now = {.cards = 1, .actions = 1}},
    [WITCH] = {"Witch", "魔女", 5, ATTACK, .now = {.cards = 2}},
    [ARTISAN] = {"Artisan", "職人", 6, .kinds = ACTION},
    [DUKE] = {"Duke", "公爵", 5, .kinds = KIND_VICTORY},
    [CARAVAN] = {"Caravan", "隊商", 4, DURATION, .now = {.cards = 1, .actions = 1},
                 .next = {.cards = 1}},
    [WHARF] = {"Wharf", "船着場", 5, DURATION, .now = {.cards = 2, .buys = 1},
               .next = {.cards = 2, .buys = 1}},
    [CANDLESTICK_MAKER] = {"Candlestick Maker", "蝋燭職人", 2, ACTION,
                           .now = {.actions = 1, .buys = 1, .coffers = 1}},
    [MASTERPIECE] = {"Masterpiece", "名品", 3, KIND_TREASURE, .now = {.coins = 1}},
    [BAKER] = {"Baker", "パン屋", 5, ACTION,
               .now = {.cards = 1, .actions = 1, .coffers = 1}},
    [MERCHANT_GUILD] = {"Merchant Guild", "商人ギルド", 5, ACTION,
                        .now = {.buys = 1, .coins = 1}},
    [SPICES] = {"Spices", "香辛料", 5, KIND_TREASURE, .now = {.buys = 1, .coins = 2}},
    [CARGO_SHIP] = {"Cargo Ship", "貨物船", 3, DURATION, .now = {.coins = 2}},
    [MONASTERY] = {"Monastery", "修道院", 2, .kinds = KIND_NIGHT},
    [DEN_OF_SIN] = {"Den of Sin", "悪人のアジト", 5, KIND_NIGHT | KIND_DURATION,
                    .next = {.cards = 2}},
    [BORROW] = {"Borrow", "借入", 0, KIND_EVENT, .now = {.buys = 1}},
    [SAVE] = {"Save", "保存", 1, KIND_EVENT, .now = {.buys = 1}},
    [BONFIRE] = {"Bonfire", "焚火", 3, .kinds = KIND_EVENT},
    [EXPEDITION] = {"Expedition", "探検", 3, .kinds = KIND_EVENT},
    [FAIR] = {"Fair", "縁日", 4, KIND_PROJECT, .next = {.buys = 1}},
    [SILOS] = {"Silos", "サイロ", 4, .kinds = KIND_PROJECT},
    [BARRACKS] = {"Barracks", "兵舎", 6, KIND_PROJECT, .next = {.actions = 1}},
};

Catalog catalog_standard(void)
{
    Catalog catalog = {.count = FIRST_USER_CARD};
    for (Card card = 0; card < catalog.count; card++) {
        catalog.cards[card] = card < BASIC_COUNT ? *cards_basic(card) : KINGDOM[card];
    }
    catalog.cards[NO_CARD] = (CardInfo){.name = "nothing", .japanese = "なし"};
    return catalog;
}

CardSet catalog_of_kind(const Catalog *catalog, unsigned kinds)
{
    CardSet set = 0;
    for (Card card = 0; card < catalog->count; card++) {
        if (card_is(&catalog->cards[card], kinds)) {
            set |= set_of(card);
        }
    }
    return set;
}

const char *catalog_name(const Catalog *catalog, Card card, Language language)
{
    const CardInfo *info = &catalog->cards[card];
    return language == JAPANESE ? info->japanese : info->name;
}

int catalog_money(const Catalog *catalog, Card card)
{
    const Bonus *bonus = &catalog->cards[card].now;
    return card == MONEYLENDER ? 1 : bonus->coins + bonus->coffers;
}
