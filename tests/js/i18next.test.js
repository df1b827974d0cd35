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
  if (/spelled, then/.test(asked)) return [3, 1];
  if (/list|\bor\b|commas|dots|then|sentences/.test(asked)) return ["KS", "QH"];
  if (/card|spoken|rank/.test(asked)) return "QH";
  if (/day|month|time/.test(asked)) return new Date(2026, 2, 5);
  return asked === ", capital" ? "a" : 3;
}

for (const language of readdirSync(new URL("static/messages/", PAGE)).filter((n) => n.length === 2))
  test(`i18next words each message in "${language}" as the page does`, async () => {
    const catalogues = cataloguesOf(language);
    const ofHost = Object.entries(catalogues.host).map(([name, all]) => [`host_${name}`, all]);
    const subjects = { ...pageSubjects(language), ...Object.fromEntries(ofHost) };
    useCatalogues({ ...catalogues, ...subjects }, language);
    const library = createInstance();
    await library.init({
      lng: language,
      resources: { [language]: { translation: subjects } },
      interpolation: { escapeValue: false },
    });
    for (const name of Object.keys({ ...catalogues.terms, ...formats() })) {
      const format = formats()[name] ?? ((value) => byRank(catalogues.terms, name, value));
      const eachItem = (value) => Array.isArray(value) && /card|spoken|rank|spelled/.test(name);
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
    assert.ok(compared > 5000);
  });
