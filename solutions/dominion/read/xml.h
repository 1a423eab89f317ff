/* The strategies of Geronimoo's simulator, which are XML. */
#ifndef DOMINION_XML_H
#define DOMINION_XML_H

#include "common/text_file.h"
#include "dominion/strategy/strategy.h"

typedef struct {
    Strategy strategy; /* it always has a name */
    size_t start, end; /* the bytes of the file that hold it */
    bool loads;
    Problem problem; /* if it does not load: the first reason, */
    Buffer lacks;    /* and every card or feature of his that we lack */
} XmlBot;

typedef struct {
    XmlBot *items;
    size_t count;
} XmlBots;

/* Reads every bot in the file. It fails only if the file is not sound XML, is past a
   limit or has no bot, and then there is nothing to free. */
bool xml_read(const TextFile *file, const Catalog *catalog, XmlBots *bots,
              Problem *problem);

void xml_free(XmlBots *bots);

#endif
