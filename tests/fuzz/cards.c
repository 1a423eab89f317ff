/* A file of Dominion cards. Each must answer to its own name, and the first few are
   then dealt to a player. */
#include <string.h>

#include "dominion/read/card_file.h"
#include "dominion/read/scanner.h"
#include "fuzz/fuzz.h"
#include "fuzz/trial.h"

enum { CARDS_DEALT = 3 };

static void check_name(const Catalog *catalog, Card card, Language language)
{
    const char *name = catalog_name(catalog, card, language);
    Scanner scanner = {{.text = name, .length = strlen(name)}, catalog};
    Card found = NO_CARD;
    Problem problem;
    REQUIRE(scan_card(&scanner, &found, &problem) && found == card);
}

static void play(const Catalog *catalog, const char *path)
{
    Buffer deck = {0};
    buffer_add(&deck, "5 Copper");
    for (int card = FIRST_USER_CARD; card < catalog->count; card++) {
        check_name(catalog, (Card)card, ENGLISH);
        check_name(catalog, (Card)card, JAPANESE);
        if (card < FIRST_USER_CARD + CARDS_DEALT) {
            buffer_printf(&deck, ", 3 %s", catalog->cards[card].name);
        }
    }
    Settings settings = {0};
    settings_add_text(&settings, KEY_CARDS, path);
    settings_add_text(&settings, KEY_STRATEGY, "big-money");
    settings_add_text(&settings, KEY_DECK, buffer_text(&deck));
    REQUIRE(fuzz_trial(&settings));
    settings_free(&settings);
    buffer_free(&deck);
}

bool fuzz(Input *input)
{
    Collection collection = collection_new();
    Problem problem;
    const bool ok = collection_read(&collection, fuzz_file(input, ".txt"), &problem);
    if (ok) {
        play(&collection.catalog, input->path);
    }
    collection_free(&collection);
    return ok || fuzz_refused(&problem);
}
