// Reads a typed answer as a number: 25,000 or 2억 5천만 원 or about $50k.

/** @type {Record<string, number>} Largest first. */
const SCALES = {
  조: 1e12,
  billion: 1e9,
  억: 1e8,
  million: 1e6,
  만: 1e4,
  천: 1e3,
  thousand: 1e3,
  k: 1e3,
  백: 100,
  hundred: 100,
  십: 10,
};
const KOREAN_DIGITS = [..."영일이삼사오육칠팔구"];
const SAME_UNITS = [
  ["원", "won", "krw", "₩"],
  ["달러", "불", "dollars", "dollar", "usd", "$"],
  ["%", "퍼센트", "프로", "percent"],
  ["평", "pyeong"],
  ["번", "회"],
  ["개", "건", "행"],
];
// Commas must group thousands, so that 0,5 is not taken for 5.
const DIGITS = /^(?:[1-9]\d{0,2}(?:[, ]\d{3})+|\d*)(?:\.\d*)?(?:e[-+]?\d+)?$/;
// Words that change no amount.
const HEDGE_BEFORE =
  /^(?:약|대략|about|around|roughly|approx(?:imately|\.)?|[~≈])/;
const HEDGE_AFTER = /(?:정도|쯤|가량)?(?:입니다|이에요|예요|이?요)?\.?$/;
// A unit's parts, as in 만 원/평: a scale, a name, and what it is per.
const UNIT =
  /^(?:([백천]?만|[천억]|thousand|[mb]illion)(?: |(?=원)))?(.*?)(\/.*| per .*)?$/;

/** @param {string} text */
const normalised = (text) =>
  text.normalize("NFKC").toLowerCase().trim().replace(/man[- ]?won/, "만원")
    .replace(/[−–]|minus|마이너스/, "-");

/** Remove all spaces but those between digits. @param {string} text */
const unspaced = (text) => text.replace(/(?<!\d)\s+|\s+(?!\d)/g, "");

/**
 * Return the value of digits and number words, or NaN.
 * @param {string} text @returns {number}
 */
function valueOf(text) {
  if (KOREAN_DIGITS.includes(text)) return KOREAN_DIGITS.indexOf(text);
  if (DIGITS.test(text)) return parseFloat(text.replace(/[, ]/g, ""));
  const word = Object.keys(SCALES).find((word) => text.includes(word));
  if (!word) return NaN;
  const at = text.indexOf(word);
  const [head, tail] = [text.slice(0, at), text.slice(at + word.length)];
  const count = !head && /[가-힣]/.test(word) ? 1 : valueOf(head); // 천 is 1천
  let rest = tail ? valueOf(tail) : 0;
  if (word === "억" && rest < 1e4) rest *= 1e4; // 2억 5천 means 2억 5천만
  return rest < SCALES[word] ? count * SCALES[word] + rest : NaN;
}

/**
 * Return the numbers that an answer may mean, in a unit such as 만 원.
 * There is none if any word cannot be accounted for.
 * @param {string} answer @param {string} unit
 */
export function amounts(answer, unit) {
  const [, scaleWord, name = "", per = ""] = (UNIT.exec(normalised(unit)) ?? [])
    .map((part) => unspaced(part ?? ""));
  const scale = scaleWord ? valueOf(`1${scaleWord}`) : 1;
  const names = SAME_UNITS.find((same) => same.includes(name)) ??
    [name, name.replace(/s$/, "")];

  let text = unspaced(normalised(answer));
  text = text.replace(HEDGE_BEFORE, "").replace(HEDGE_AFTER, "");
  if (per && text.endsWith(per)) text = text.slice(0, -per.length);
  text = text.replace(/^([-+]?)([$₩])(.*)/, "$1$3$2"); // $5 is read as 5$
  const typedUnit = names.find((name) => name && text.endsWith(name));
  if (typedUnit) text = text.slice(0, -typedUnit.length);
  const sign = text.startsWith("-") ? -1 : 1;
  text = text.replace(/^[-+]/, "");

  const value = sign * valueOf(text);
  if (!Number.isFinite(value)) return [];
  if (typedUnit) return [value / scale];
  // Beside 만 원, both 2만 5천 and 2억 5천 are ways to say 25,000.
  return DIGITS.test(text) ? [value] : [value, value / scale];
}
