// Ranks the sections of the course for a query, with MiniSearch. A section scores
// for its text, and for the one of its phrases that matches best: its title, a
// term that it teaches, a question that it answers or an error that it quotes.

import MiniSearch from "minisearch";
import { excerpt } from "./excerpt.js";
import { speller } from "./spelling.js";
import { isSameError, lastError } from "./traceback.js";
import { tokeniser, words } from "./words.js";

/**
 * @typedef {object} Section
 * @property {string} location below the language's home page
 * @property {string} title
 * @property {string} text
 * @property {string} code
 * @property {string[]} errors
 * @property {string[]} questions
 *
 * @typedef {{names: string[], lesson: string}} Term
 * @typedef {{sections: Section[], terms: Term[], alike: string[][]}} Index
 * @typedef {{location: string, page: string, title: string, excerpt: string[]}} Result
 */

const MAX_RESULTS = 10;
const BOOST = { page: 0.7, phrases: 1.5, code: 0.4 }; // where the text has 1
const TEXT_SHARE = 0.7; // of the best phrase's score, for the best text
const MIN_SHARE = 0.25; // of the best score; below it, a result is noise
const MIN_COVERAGE = 0.25; // of the query's weight, which a section must match
const ENTRY_BONUS = 1; // for the troubleshooting entry of a pasted error
const DEMOTED = 0.6;
const PROMOTED = 1.08; // the top of a page, or where a term is taught
// These pages repeat the lessons' words, and should come after them.
const SECONDARY =
  /^(glossary\/#|teaching|worksheets|lab\/#|progress)|#practice$/;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Return the lists of names that mean the same. @param {Index} index */
function synonyms({ terms, alike }) {
  const lists = terms.map((term) => [...term.names]);
  for (const names of alike) {
    const list = lists.find((list) => list.includes(names[0]));
    if (list) list.push(...names);
    else lists.push(names);
  }
  return lists;
}

/**
 * Return each section's score as a share of the best, by the section's number.
 * @param {MiniSearch} engine @param {Map<string, number>} query each token's weight
 */
function scores(engine, query) {
  const boostTerm = (/** @type {string} */ token) => query.get(token) ?? 0;
  const options = {
    tokenize: () => [...query.keys()],
    boostTerm,
    boost: BOOST,
  };
  /** @type {number[]} */
  const found = [];
  for (const { number, score, queryTerms } of engine.search("", options)) {
    const coverage = sum(queryTerms.map(boostTerm)) / sum([...query.values()]);
    if (coverage <= MIN_COVERAGE) continue;
    // MiniSearch multiplies by the number of tokens found, however common.
    const own = coverage * score / queryTerms.length;
    found[number] = Math.max(own, found[number] ?? 0);
  }
  const best = Math.max(...Object.values(found));
  return found.map((score) => score / best);
}

/**
 * Return a function from a query to its results, best first, and to whether it
 * is an error that no troubleshooting entry has.
 * @param {Index} index
 */
export function searcher(index) {
  const tokenise = tokeniser(synonyms(index));
  const correct = speller(index);
  /** @param {string[]} fields */
  const engine = (...fields) =>
    new MiniSearch({
      fields,
      storeFields: ["number"],
      tokenize: (text) => tokenise(words(text)).map(([token]) => token),
    });
  const byText = engine("page", "phrases", "text", "code");
  const byPhrase = engine("phrase");
  const titles = new Map(
    index.sections.map((one) => [one.location, one.title]),
  );
  const sections = index.sections.map((section, number) => {
    const { location, title, questions } = section;
    const page = titles.get(location.split("#")[0]) ?? "";
    const names = index.terms.filter((term) => term.lesson === location)
      .flatMap((term) => term.names);
    const errors = section.errors.map((error) => lastError(error).text);
    const phrases = [title, ...questions, ...errors, ...names];
    byText.add({ ...section, id: number, number, page, phrases });
    for (const phrase of phrases) {
      byPhrase.add({ id: byPhrase.documentCount, number, phrase });
    }
    return { ...section, names, page: location.includes("#") ? page : "" };
  });

  /** @param {string} query */
  return (query) => {
    const { text, isError } = lastError(query);
    const queryWords = isError ? words(text) : correct(words(text));
    const tokens = new Map(tokenise(queryWords));
    const ofText = scores(byText, tokens), ofPhrase = scores(byPhrase, tokens);
    const found = sections.map((section, number) => {
      const { location, text, errors, names, page } = section;
      const isEntry = isError && errors.some((one) => isSameError(one, query));
      let score = (ofPhrase[number] ?? 0) + TEXT_SHARE * (ofText[number] ?? 0);
      if (isEntry) score += ENTRY_BONUS;
      if (SECONDARY.test(location) || !text) score *= DEMOTED;
      if (isError && !errors.length) score *= DEMOTED;
      if (names.length || !page) score *= PROMOTED;
      return { ...section, score, isEntry };
    }).sort((a, b) => b.score - a.score);
    const results = found.slice(0, MAX_RESULTS)
      .filter(({ score }) => score > MIN_SHARE * found[0].score)
      .map((one) => ({ ...one, excerpt: excerpt(one.text, queryWords) }));
    const hasEntry = found.some((one) => one.isEntry);
    return { results, isUnknownError: isError && !hasEntry };
  };
}
