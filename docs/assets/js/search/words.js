// Cuts Korean and English into the tokens that search compares.

const WORD = /[가-힣ㄱ-ㅣ]+|[a-z\d]+|[α-ω]/g;
const STOP_WORD = new RegExp(
  "^(?:an?|the|is|are|was|be|am|of|to|in|on|at|for|by|with|as|and|or|vs|versus" +
    "|it|its|this|that|there|i|my|me|we|you|your|do|does|did|have|has|can|should" +
    "|what|how|which|get|gets|s|so|just|please|help|explain|simply|really" +
    "|but|very|still|even|any|some|about|like|seems|ok|okay" +
    "|설명.?|쉽게|알려.*|궁금.*|질문|자꾸|그냥|혹시|근데|그런데|도대체|정말|이게|그게" +
    "|[을를은는이가의에와과로도만란랑좀제내법것거수때뭐]|에서|으로|이란|이랑|이거|저는|제가" +
    "|어떻게|방법|무엇.*|뭔[가지데].*|뭐[가예에야죠지].*|[하되][나는면죠].?|[해돼]요?|[합됩]니[다까]" +
    "|[해돼]야|[한할된될]|나[와오옵옴].*|[떠뜨뜹][요는니].?|있[어나는습].*|[인일][가까]요?|[예에]요)$",
);
// What follows a Korean noun: a particle, or a form of 하다, 되다 or 이다.
const ENDING = new RegExp(
  "(?<=.)(?:[을를은는]|에서|으로)$|(?<=..)(?:(?:에서|으로|이?[란랑]|부터|까지|보다|마다|[이가의에와과로도만])" +
    "[는도의]?|(?:[하해했합한할되돼됐됩된될입]|인[가데]|[이예에][에요]).*)$",
);
// A synonym's token counts 1. Its own words count this, so that they win a tie.
const OWN_WORDS_WEIGHT = 0.4;
/** @type {Record<string, string>} */
const GREEK = { α: "alpha", β: "beta", θ: "theta", λ: "lambda" };

/** @param {string} word */
export const isKorean = (word) => /^[ㄱ-ㅣ가-힣]/.test(word);

/** Return the words, in lower case. @param {string} text @returns {string[]} */
export function words(text) {
  // NFKC would turn the lone letters of a half-typed syllable into others.
  return text.replace(/[^ㄱ-ㅣ]+/g, (run) => run.normalize("NFKC"))
    .toLowerCase()
    .replace(/[αβθλ]/g, (letter) => ` ${GREEK[letter]} `)
    .replace(/\b(?:can|won|do|does|did|is)n?['’]?t\b|\bcannot\b/g, "not")
    .replace(/(?<=[a-z]{4})(?=\d\b)/g, " ") // theta0
    .match(WORD) ?? [];
}

/** Return a word without its inflection. @param {string} word */
export function stem(word) {
  if (isKorean(word)) return word.replace(ENDING, "");
  return word.replace(/(?<=...)ies$/, "y").replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=...)i[sz](?:e[dr]?|ing|ation)$/, "is")
    .replace(/(?<=...)(?:ing|ed|ence|ly|e)$/, "").replace(/([gnpt])\1$/, "$1");
}

/** @param {string} word */
export const isStopWord = (word) => STOP_WORD.test(word);

/**
 * Return a stem's tokens. Korean joins nouns at will, so it gives each pair of
 * syllables. It also gives its start, which 틀려요 shares with 틀립니다.
 * @param {string} root
 */
function pieces(root) {
  if (!isKorean(root) || root.length < 2) return [root];
  const pairs = [...root.slice(1)].map((next, i) => root[i] + next);
  return [root[0] + root[1].normalize("NFD")[0], ...pairs];
}

/**
 * Return a function from words to weighted tokens. A name that has synonyms
 * also gives a token that they all share: `#` and the number of their group.
 * @param {string[][]} synonyms groups of names that mean the same
 */
export function tokeniser(synonyms) {
  /** @type {Map<string, Set<string>>} */
  const groupsOf = new Map();
  /** @type {Set<string>} */
  const prefixes = new Set(); // of the names, which are kept without spaces
  synonyms.forEach((names, i) => {
    for (const name of names) {
      const key = words(name).map((w) => isKorean(w) ? w : stem(w)).join("");
      if (key.length < 2) continue; // 평 would be found in 평균
      groupsOf.set(key, (groupsOf.get(key) ?? new Set()).add(`#${i}`));
      for (let end = 1; end <= key.length; end++) {
        prefixes.add(key.slice(0, end));
      }
    }
  });

  /**
   * Return the longest name at a place, and how many words it covers. A Korean
   * one may end within a word.
   * @param {string[]} list @param {number} first
   */
  function nameAt(list, first) {
    let key = "", found = { name: "", length: 0 };
    for (let i = first; i < list.length; i++) {
      for (const unit of isKorean(list[i]) ? list[i] : [stem(list[i])]) {
        key += unit;
        if (!prefixes.has(key)) return found;
        if (groupsOf.has(key)) found = { name: key, length: i - first + 1 };
      }
    }
    return found;
  }

  /** @param {string[]} list @returns {[string, number][]} with their weights */
  return (list) => {
    /** @type {[string, number][]} */
    const tokens = [];
    let end = 0, weight = 1;
    list.forEach((word, i) => {
      if (i >= end) {
        const { name, length } = nameAt(list, i);
        for (const group of groupsOf.get(name) ?? []) tokens.push([group, 1]);
        end = i + length;
        weight = length ? OWN_WORDS_WEIGHT / length : 1;
      }
      if (isStopWord(word)) return;
      const parts = pieces(stem(word));
      for (const part of parts) tokens.push([part, weight / parts.length]);
    });
    return tokens;
  };
}
