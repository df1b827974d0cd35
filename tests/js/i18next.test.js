// The page words its messages itself, to keep a first visit small. i18next must agree with it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { createInstance } from "i18next";
import { byRank } from "../../src/harp_solitaire/page/static/js/formats.js";
import { formats, t, useCatalogues } from "../../src/harp_solitaire/page/static/js/messages.js";
import { cataloguesOf, PAGE, pageSubjects } from "./english.js";

/** A value that suits a placeholder's formats. */
function sample(asked) {
  if (/list|\bor\b/.test(asked)) return ["KS", "QH"];
  if (/card|spoken|rank/.test(asked)) return "QH";
  return /day|month|time/.test(asked) ? new Date(2026, 2, 5) : /capital/.test(asked) ? "a" : 3;
}

for (const language of readdirSync(new URL("static/messages/", PAGE)).filter((n) => n.length === 2))
  test(`i18next words each of the page's messages in "${language}" as the page does`, async () => {
    const catalogues = cataloguesOf(language);
    useCatalogues(catalogues, language);
    const subjects = pageSubjects(language);
    const library = createInstance();
    await library.init({
      lng: language,
      resources: { [language]: { translation: subjects } },
      interpolation: { escapeValue: false },
    });
    for (const name of Object.keys({ ...catalogues.terms, ...formats() })) {
      const format = formats()[name] ?? ((value) => byRank(catalogues.terms, name, value));
      const eachItem = (value) => Array.isArray(value) && /card|spoken|rank/.test(name);
      library.services.formatter.add(name, (v) => (eachItem(v) ? v.map(format) : format(v)));
    }
    let compared = 0;
    for (const [subject, entries] of Object.entries(subjects))
      for (const key of Object.keys(entries)) {
        const stem = key.replace(/_(zero|one|many|other)$/, "");
        const forms = Object.entries(entries).filter(([each]) => each.startsWith(stem));
        const own = forms.filter(([each]) =>
          /^(_(zero|one|many|other))?$/.test(each.slice(stem.length)),
        );
        const placeholders = own.flatMap(([, text]) => [...text.matchAll(/\{\{(\w+)(.*?)\}\}/g)]);
        const values = Object.fromEntries(
          placeholders.map(([, name, asked]) => [name, sample(asked)]),
        );
        for (const count of [0, 1, 2]) {
          const [kind, given] = [`${subject}.${stem}`, { ...values, count }];
          assert.equal(t(kind, given), library.t(kind, { count, replace: given }), kind);
          compared++;
        }
      }
    assert.ok(compared > 2000);
  });
