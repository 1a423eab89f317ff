#include <stdio.h>
#include <string.h>

#include "gunbai/read/parse.h"

static void draw(const Node *node, int depth)
{
    printf("%*s%.*s\n", 4 * depth, "", (int)node->token.text.length,
           node->token.text.start);
    if (node->kind == NODE_UNARY) {
        draw(node->operand, depth + 1);
    } else if (node->kind == NODE_CALL) {
        for (const Node *item = node->arguments; item != NULL; item = item->next) {
            draw(item, depth + 1);
        }
    } else if (node->kind != NODE_LEAF) {
        draw(node->left, depth + 1);
        draw(node->right, depth + 1);
    }
}

static void parse(const char *text)
{
    Problem problem;
    TextFile file;
    text_file_from(&file, "text", text, strlen(text), &problem);
    Arena arena = arena_new(4096);
    Parser parser = parser_new(&file, &arena, &problem);
    const Node *tree = parse_expression(&parser);
    if (tree != NULL) {
        printf("%s\n", text);
        draw(tree, 1);
    } else if (parser.has_failed) {
        fflush(stdout);
        problem_report("try", &problem);
    }
    arena_free(&arena);
    text_file_free(&file);
}

int main(void)
{
    parse("9 - 2 * t[i] - 1");
    parse("(9 - 2 * t[i) - 1");
    return 0;
}
