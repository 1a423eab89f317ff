/* A game in progress: the world, and what is not a count of cards. It owns no memory,
   so = copies it, and the copy goes on exactly as the original would. */
#ifndef DOMINION_GAME_H
#define DOMINION_GAME_H

#include "dominion/data/kingdom.h"
#include "dominion/data/pile.h"
#include "dominion/data/speed.h"
#include "dominion/data/talk.h"

typedef enum { PHASE_START, PHASE_ACTION, PHASE_BUY, PHASE_NIGHT, PHASE_CLEANUP } Phase;

/* What is forgotten when the turn ends. */
typedef struct {
    int actions, buys, coins;
    int held_coffers; /* earned while buying, and not to be spent this turn */
    int gained;       /* cards that the player has gained so far */
    int overpaid;     /* on the purchase that is being decided */
    int merchants, merchant_guilds; /* plays of each */
    int extra_cards;                /* for the next hand */
    int ship_count, throne_count;   /* see Lasting */
    Card saved;                     /* set aside by Save, or NO_CARD */
    CardSet events_bought;
    CardSet staying; /* see Lasting */
} Turn;

/* Which cards will stay in play. Only eval/lasting.c looks inside. */
typedef struct {
    uint8_t copies[CARD_LIMIT]; /* of each card in turn.staying */
    bool throne_stays[MOST_COPIES + 1];
    struct {
        uint8_t room, throne;
        bool stays;
    } ships[MOST_COPIES + 1];
} Lasting;

typedef struct Deal Deal;

/* What a player keeps from turn to turn. */
typedef struct {
    Player player;
    Random random; /* each has their own, so one's choices never move another's luck */
    int turns;     /* that they have begun */
    int coffers;
    bool owes_a_card; /* has the -1 Card token */
    CardSet projects;
    CardSet waiting;            /* Durations that will act at the next start, */
    uint16_t plays[CARD_LIMIT]; /* and how many times each of those will */
    const Deal *deal;           /* NULL if no draw is stacked */
    Pile deck;
} Seat;

struct Game {
    const Kingdom *kingdom;
    Watcher watcher;
    int player; /* whose turn it is */
    Phase phase;
    Turn turn;
    bool missed_a_stack; /* some stacked card was not there to be drawn */
    World world;
    Seat seats[MOST_PLAYERS];
    Lasting lasting;
};

/* Makes `*game`, whatever it held, a game with a full Supply and no cards dealt, at the
   start of player 0's turn. It is game `number` of those that this seed gives. */
void game_reset(Game *game, const Kingdom *kingdom, const Player *players,
                uint64_t seed, uint64_t number);

/* Makes it a turn in which nothing has happened: one Action, one Buy and no coins. */
void turn_reset(Turn *turn);

const CardInfo *game_card(const Game *game, Card card);

/* The player on this one's left. */
int game_next_player(const Game *game, int player);

/* Which cards the player has in a zone, and how many in all. */
CardSet game_cards_in(const Game *game, int player, Zone zone);
int game_zone_size(const Game *game, int player, Zone zone);

/* Which of the listed cards are in the hand of the player whose turn it is. */
CardSet game_in_hand(const Game *game, const CardList *list);

/* The piles that have run out. */
CardSet game_empty_piles(const Game *game);

/* The player picks one of `options` because of the card `source`, or NO_CARD. With no
   options, nobody is asked and the answer is NO_CARD. In the first, they may pass. */
Card game_may_choose(const Game *game, int player, Ask ask, Card source,
                     CardSet options);
Card game_must_choose(const Game *game, int player, Ask ask, Card source,
                      CardSet options);

/* Tells the watcher, if there is one. */
void game_tell(const Game *game, NewsKind kind, int player, Card card, int amount);

#endif
