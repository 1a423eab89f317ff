#include "class/report/page_parts.h"

#include "lib/report/html.h"

static const char STYLE[] =
    ":root{color-scheme:light dark;--ink:#1c1c1c;--paper:#fff;--link:#1f5fa8;"
    "--rule:#ddd;--quiet:#666;--panel:#f6f6f4;--full:#dcf0e0;--part:#fcedc6;"
    "--none:#fbe1dd}\n"
    "@media(prefers-color-scheme:dark){:root{--ink:#e6e4df;--paper:#17191c;"
    "--link:#8dbcf2;--rule:#3a3e44;--quiet:#a5a9af;--panel:#202328;--full:#1e3d28;"
    "--part:#493a12;--none:#4d2420}}\n"
    "body{font:16px/1.5 system-ui,sans-serif;max-width:60rem;margin:2rem auto;"
    "padding:0 "
    "1rem;color:var(--ink);background:var(--paper);overflow-wrap:break-word}\n"
    "body:has(.beside){max-width:100rem}details{max-width:45rem;margin-bottom:1rem}\n"
    "h2{margin-top:2.2rem;font-size:1.2rem}h3{font-size:1rem;margin:0 0 .3rem}"
    "a{color:var(--link)}\n"
    "svg{max-width:100%;height:auto}.wide{overflow-x:auto}\n"
    "table{border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.3rem .7rem;border-bottom:1px solid var(--rule);text-align:left;"
    "vertical-align:top}\n"
    ".n{text-align:right;white-space:nowrap}.full{background:var(--full)}"
    ".none{background:var(--none)}.part{background:var(--part)}"
    ".quiet{color:var(--quiet)}\n"
    "td "
    "ul{margin:0;padding-left:1.1rem}.comment{white-space:pre-wrap;min-width:14rem}\n"
    "pre{font:13px/1.45 ui-monospace,monospace;margin:0 0 1rem;padding:.6rem;"
    "background:var(--panel);overflow:auto;tab-size:4}pre.words{white-space:pre-wrap}\n"
    ".beside{display:grid;gap:0 1rem;grid-template-columns:minmax(0,1fr);"
    "align-items:start}\n"
    "@media(min-width:60rem){.beside{grid-template-columns:minmax(0,2fr) minmax(0,3fr)}"
    ".beside>pre{position:sticky;top:.5rem;max-height:94vh}}\n"
    ".code{counter-reset:line}.code>*::before{counter-increment:line;"
    "content:counter(line);display:inline-block;width:4ch;margin-right:2ch;"
    "text-align:right;color:var(--quiet)}mark{background:var(--part);color:inherit}\n";

void page_begin(Buffer *out, const char *title)
{
    html_start(out, "tutor grade", ENGLISH, title, STYLE);
}

void page_open_table(Buffer *out, const char *heading, const char *columns)
{
    html_element(out, "h2", heading);
    buffer_printf(out, "\n<div class=\"wide\" tabindex=\"0\"><table><tr>%s", columns);
}

void page_close_table(Buffer *out)
{
    buffer_add(out, "</table></div>\n");
}

void page_add_items(Buffer *out, const List *items)
{
    for (int i = 0; i < items->count; i++) {
        html_element(out, "li", items->items[i]);
    }
}
