#include "class/mark.h"

#include <string.h>

#include "check/words.h"
#include "class/json_lists.h"
#include "common/memory.h"

enum { FORMAT_VERSION = 1 };

static const char *const kinds[MARK_KIND_COUNT] = {
    [MARK_PENDING] = "not checked yet",  [MARK_BLANK] = "not graded",
    [MARK_NOT_SENT] = "not sent",        [MARK_UNTOUCHED] = "still the starter",
    [MARK_NOT_BUILT] = "does not build", [MARK_TESTED] = "tested",
};

int mark_hundredths(const Mark *mark, const Task *task)
{
    long long earned = 0;
    for (int i = 0; i < mark->passed.count; i++) {
        earned += !list_has(&task->free_tests, mark->passed.items[i]);
    }
    if (mark->kind != MARK_TESTED || earned == 0) {
        return 0;
    }
    const long long counted = earned + mark->failed.count;
    return (int)((100 * earned * task->step.points + counted / 2) / counted);
}

void mark_add_score(Buffer *out, long long hundredths)
{
    buffer_printf(out, "%lld", hundredths / 100);
    if (hundredths % 10 != 0) {
        buffer_printf(out, ".%02lld", hundredths % 100);
    } else if (hundredths % 100 != 0) {
        buffer_printf(out, ".%lld", hundredths % 100 / 10);
    }
}

char *mark_summary(const Mark *mark)
{
    if (mark->kind != MARK_TESTED) {
        return memory_string(kinds[mark->kind]);
    }
    return string_printf("%d of %d tests pass", mark->passed.count,
                         mark->passed.count + mark->failed.count);
}

static bool is_private(const char *test)
{
    return starts_with(test, "private.") && strchr(test, '.') != strrchr(test, '.');
}

char *mark_test_words(const char *test)
{
    const char *dot = strrchr(test, '.');
    Buffer words = {0};
    buffer_printf(&words, "%s%s", dot != NULL ? dot + 1 : test,
                  is_private(test) ? " (private)" : "");
    replace_all(&words, "_", " ");
    return buffer_release(&words);
}

bool mark_save(const Mark *mark, const char *path, Problem *problem)
{
    json_t *json =
        json_pack("{s:i, s:s, s:o, s:o, s:o, s:o, s:b}", "version", FORMAT_VERSION,
                  "kind", kinds[mark->kind], "passed", json_from_list(&mark->passed),
                  "failed", json_from_list(&mark->failed), "cause",
                  json_from_text(buffer_text(&mark->cause)), "report",
                  json_from_text(buffer_text(&mark->report)), "stopped_tests",
                  mark->stopped_tests);
    return json_save(path, json, problem);
}

Mark mark_load(const char *path)
{
    Mark mark = {0};
    json_t *json = json_load_file(path, 0, NULL);
    int version = 0;
    int stopped_tests = 0;
    const char *kind = NULL;
    const char *cause = NULL;
    const char *report = NULL;
    if (json_unpack(json, "{s:i, s:s, s:s, s:s, s:b}", "version", &version, "kind",
                    &kind, "cause", &cause, "report", &report, "stopped_tests",
                    &stopped_tests) == 0 &&
        version == FORMAT_VERSION) {
        for (int i = 0; i < MARK_KIND_COUNT; i++) {
            mark.kind = strcmp(kind, kinds[i]) == 0 ? (MarkKind)i : mark.kind;
        }
        mark.passed = json_to_list(json_object_get(json, "passed"));
        mark.failed = json_to_list(json_object_get(json, "failed"));
        mark.stopped_tests = stopped_tests;
        buffer_add(&mark.cause, cause);
        buffer_add(&mark.report, report);
    }
    json_decref(json);
    return mark;
}

void mark_free(Mark *mark)
{
    list_free(&mark->passed);
    list_free(&mark->failed);
    buffer_free(&mark->cause);
    buffer_free(&mark->report);
    *mark = (Mark){0};
}
