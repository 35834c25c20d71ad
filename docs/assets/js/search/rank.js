// Ranks the sections of the course for a query. A section scores for its text,
// and for the one of its phrases that is most like the query: its title, a term
// that it teaches, a question that it answers or an error that it quotes.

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
 * @typedef {Map<string, number>} Weights by token
 * @typedef {{location: string, page: string, title: string, excerpt: string[]}} Result
 */

const MAX_RESULTS = 10;
const TEXT_SHARE = 0.5; // of a perfect phrase's score, for the best text
const MIN_SHARE = 0.25; // of the best score; below it, a result is noise
const MIN_COVERAGE = 0.25; // of the query's weight, which a section must match
const ENTRY_BONUS = 1; // for the troubleshooting entry of a pasted error
const DEMOTED = 0.6;
const PROMOTED = 1.08; // the top of a page, or where a term is taught
// These pages repeat the lessons' words, and should come after them.
const SECONDARY =
  /^(glossary\/#|teaching|worksheets|lab\/#|progress)|#practice$/;

/** @param {string} location */
const pageOf = (location) => location.split("#")[0];
/** @param {Iterable<number>} numbers */
const sum = (numbers) => [...numbers].reduce((a, b) => a + b, 0);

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

/** Return a section's phrases. @param {Section} section @param {Term[]} terms */
const phrasesOf = (section, terms) => [
  section.title,
  ...section.questions,
  ...section.errors.map((error) => lastError(error).text),
  ...terms.filter((term) => term.lesson === section.location)
    .flatMap((term) => term.names),
];

/**
 * Return the share of a text's weight that some of its tokens carry.
 * @type {(text: Weights, tokens: string[]) => number}
 */
const coverage = (text, tokens) =>
  sum(tokens.map((token) => text.get(token) ?? 0)) / sum(text.values());

/**
 * Return how alike a query and a phrase are, from 0 to 1.
 * @param {Weights} query @param {Weights} phrase
 */
function similarity(query, phrase) {
  const shared = [...query.keys()].filter((token) => phrase.has(token));
  if (!shared.length) return 0;
  return coverage(query, shared) * Math.sqrt(coverage(phrase, shared));
}

/** Return a function that scores every section. @param {Index} index */
function scorer(index) {
  const { sections, terms } = index;
  const tokenise = tokeniser(synonyms(index));
  /** @param {string} text */
  const tokenize = (text) => tokenise(words(text)).map(([token]) => token);
  const titles = new Map(sections.map((one) => [one.location, one.title]));
  const phrases = sections.map((section) => phrasesOf(section, terms));
  const texts = new MiniSearch({
    fields: ["page", "phrases", "text", "code"],
    tokenize,
    searchOptions: {
      tokenize: (token) => [token],
      boost: { page: 0.7, phrases: 1.5, code: 0.4 },
    },
  });
  texts.addAll(sections.map(({ location, text, code }, id) => {
    const page = titles.get(pageOf(location));
    return { id, page, phrases: phrases[id].join(" . "), text, code };
  }));

  /** Return tokens weighted by inverse document frequency. @param {string[]} list of words */
  function weigh(list) {
    /** @type {Weights} */
    const weights = new Map();
    for (const [token, share] of tokenise(list)) {
      const hits = texts.search(token).length;
      // A word that the course never uses says little about where to look.
      const idf = hits ? Math.log(1 + sections.length / hits) : 1;
      weights.set(token, share * idf);
    }
    return weights;
  }
  const phraseWeights = phrases.map((list) =>
    list.map((one) => weigh(words(one)))
  );

  return (/** @type {string[]} */ queryWords) => {
    const query = weigh(queryWords);
    const shares = new Map(tokenise(queryWords));
    const found = texts.search({ queries: [...query.keys()] }, {
      boostTerm: (token) => shares.get(token) ?? 0,
    }).map(({ id, score, queryTerms }) => {
      const covered = coverage(query, queryTerms);
      // MiniSearch multiplies by the number of tokens found, however common.
      return { id, covered, text: score / queryTerms.length * covered };
    }).filter(({ covered }) => covered > MIN_COVERAGE);
    const best = Math.max(...found.map(({ text }) => text));
    return found.map(({ id, text }) => {
      const similarities = phraseWeights[id].map((one) =>
        similarity(query, one)
      );
      const score = Math.max(...similarities) + TEXT_SHARE * text / best;
      return { section: sections[id], score };
    });
  };
}

/**
 * Return a function from a query to its results, best first, and to whether it
 * is an error that no troubleshooting entry has.
 * @param {Index} index
 */
export function searcher(index) {
  const { sections, terms, alike } = index;
  const score = scorer(index);
  const taughtAt = new Set(terms.map((term) => term.lesson));
  const correct = speller(
    sections.flatMap(({ text, code }) => words(`${text} ${code}`)),
    [...sections.flatMap((one) => phrasesOf(one, [])), ...alike.flat()],
    terms.flatMap((term) => term.names),
  );

  /** @param {string} query */
  return (query) => {
    const { text, isError } = lastError(query);
    const queryWords = isError ? words(text) : correct(words(text));
    const found = score(queryWords);
    const entries = sections.filter(({ errors }) =>
      isError && errors.some((error) => isSameError(error, query))
    );
    for (const section of entries) {
      const one = found.find((one) => one.section === section);
      if (one) one.score += ENTRY_BONUS;
      else found.push({ section, score: ENTRY_BONUS });
    }
    for (const one of found) {
      const { location, text, errors } = one.section;
      if (SECONDARY.test(location) || !text) one.score *= DEMOTED;
      if (isError && !errors.length) one.score *= DEMOTED;
      if (taughtAt.has(location) || !location.includes("#")) {
        one.score *= PROMOTED;
      }
    }
    found.sort((a, b) => b.score - a.score);
    const results = found.slice(0, MAX_RESULTS)
      .filter(({ score }) => score >= MIN_SHARE * found[0].score)
      .map(({ section: { location, title, text } }) => {
        const top = sections.find((one) => one.location === pageOf(location));
        const page = top?.location === location ? "" : top?.title ?? "";
        return { location, page, title, excerpt: excerpt(text, queryWords) };
      });
    return { results, isUnknownError: isError && !entries.length };
  };
}
