#include "dominion/print/phrases.h"

static const char *const PHRASES[PHRASE_LIMIT][LANGUAGE_COUNT] = {
    [PHRASE_AGAINST] = {" against ", " 対 "},
    [PHRASE_AND] = {" and ", " 対 "},
    [PHRASE_ALONE] = {", alone", "（一人回し）"},

    [PHRASE_ONE_GAME] = {"%s game, seed %llu", "%sゲーム、シード%llu"},
    [PHRASE_GAMES] = {"%s games, seed %llu", "%sゲーム、シード%llu"},
    [PHRASE_WITH] = {", with %s", "、設定は%s"},
    [PHRASE_BEST_WITH] = {", best with %s", "、最良は%s"},
    [PHRASE_UNFINISHED] = {"; %s unfinished.", "。未終了は%sゲームです。"},
    [PHRASE_AT_LIMIT] = {"Those reached the limit of %d turns. ",
                         "上限の%dターンに達したゲームです。"},
    [PHRASE_SHORT_OF_GOAL] =
        {"Those ended short of the goal, or reached the limit of %d turns. ",
         "目標に届かずに終わったか、上限の%dターンに達したゲームです。"},
    [PHRASE_NOT_IN_MEAN] = {"They are not in the mean of turns.",
                            "ターン数の平均には含めません。"},
    [PHRASE_NOT_IN_MEAN_OR_SCORE] = {"They are not in the mean of turns, and score 0.",
                                     "ターン数の平均には含めず、勝率では0と数えます。"},
    [PHRASE_MISSED_STACKS] =
        {"A stacked card was not in the deck to be drawn in %s of the games.",
         "%sゲームでは、指定したカードが山札になく、引けませんでした。"},

    [PHRASE_MOVE] = {"%s: %g to %g takes it from %.2f to %.2f%s\n",
                     "%s: %gを%gにすると、%.2fから%.2f%sになります\n"},
    [PHRASE_NOTHING_FOUND] = {"Nothing better was found than the values as written.",
                              "元の値より良いものは見つかりませんでした。"},
    [PHRASE_CONFIRMED] =
        {"Found: %s\nOn fresh games that is confirmed as better than the values as "
         "written.",
         "結果: %s\n新しいゲームでも、元の値より良いと確認できました。"},
    [PHRASE_UNCONFIRMED] =
        {"Found: %s\nOn fresh games that is not clearly better than the values as "
         "written.",
         "結果: %s\n新しいゲームでは、元の値より良いとは言い切れません。"},

    [PHRASE_OVERVIEW_TITLES] = {"<trial|<measure|mean|95% interval|unfinished",
                                "<試行|<指標|平均|95%信頼区間|未終了"},
    [PHRASE_RANKING_TITLES] =
        {"<variant|%s|95%% interval|behind|95%% interval|unfinished",
         "<設定|%s|95%%信頼区間|最良との差|95%%信頼区間|未終了"},
    [PHRASE_WINS_TITLES] = {"<player|wins|ties|losses|score|95% interval",
                            "<プレイヤー|勝ち|引き分け|負け|勝率|95%信頼区間"},
    [PHRASE_FIGURES_TITLES] = {"<measure|mean|95% interval|sd",
                               "<指標|平均|95%信頼区間|標準偏差"},
    [PHRASE_BY_TURN_TITLES] = {"turn|games|coins|points",
                               "ターン|ゲーム数|コイン|勝利点"},
    [PHRASE_PURSE_TITLE] = {"|%% with %d+", "|%dコイン以上(%%)"},

    [PHRASE_SCORE] = {"score", "勝率"},
    [PHRASE_TURNS] = {"turns", "ターン数"},
    [PHRASE_POINTS] = {"points", "勝利点"},
    [PHRASE_COUNT] = {"count", "枚数"},
    [PHRASE_OF_PLAYER] = {"%s of player %d", "%s（プレイヤー%d）"},
    [PHRASE_DONE_BY] = {"done by turn %d", "%dターン以内に達成"},
    [PHRASE_TO] = {" to ", "～"},
    [PHRASE_TURN_BY_TURN] = {"Player %d, turn by turn", "プレイヤー%dの各ターン"},
    [PHRASE_MARGINS] = {"; ± is the 95% interval", "（±は95%信頼区間）"},

    [PHRASE_WHO_WINS] = {"Who wins", "勝率"},
    [PHRASE_WINS_AND_TIES] = {"wins, and half of ties", "引き分けは0.5勝"},
    [PHRASE_HOW_FAR_BEHIND] = {"How far behind the best, in the same games",
                               "同じゲームでの最良との差"},
    [PHRASE_LAST_TURN] = {"The turn on which a game finishes", "ゲームが終わるターン"},
    [PHRASE_TURN] = {"turn", "ターン"},
    [PHRASE_SHARE_OF_GAMES] = {"share of games", "ゲームの割合"},
    [PHRASE_COINS_BY_TURN] = {"Coins by turn", "各ターンのコイン"},
    [PHRASE_POINTS_BY_TURN] = {"Points by turn", "各ターンの勝利点"},
    [PHRASE_STILL_GOING] = {"mean of the games still going", "続いているゲームの平均"},
    [PHRASE_FOOTER] =
        {"Bands, whiskers and ± are 95% intervals. Made by an unofficial "
         "simulator of Donald X. Vaccarino's Dominion.",
         "帯、ひげ、±は95%信頼区間です。Donald X. Vaccarino作「ドミニオン」の"
         "非公式シミュレーターで作成しました。"},
};

const char *phrase(Phrase which, Language language)
{
    return PHRASES[which][language];
}
