// From what someone wrote to the terms that it is indexed or looked up by.
// biome-ignore-all lint/correctness/noUnusedVariables: answers.js follows this file, and uses them

// lunr's own list drops words that tell one question from another: "after", "only", "must".
const FILLER = new Set(
  `a about actually already also am an and any anyone anything anyway are as at be been being
  but by claims did do does else even ever for from get gets got guy had happen happened happens
  has have he her hers hes hey hi him his i id if ill im in into is it its ive just know like me
  mean meaning means my now of ok okay on or our please pls plz really said say says she shes so
  some someone something still sure tell than thanks that thats the their them then there theres
  these they theyre think thinks this those to told too u ur us want wanted was we were weve
  what whats which whos will with would wot wat wut ya yes you your youre`.split(/\s+/),
);

/** Lower-case words. A name from the manual, such as --site-url, also stays whole.
 * @param {string} text */
function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFKD");
  const bare = plain.replace(/['’]s\b|['’]|\p{M}/gu, "");
  return bare.match(/--\w[\w-]*|\w+\.(?:toml|yml|json|py|md)\b|[\p{L}\p{N}_]+/gu) ?? [];
}

/** @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word @returns {string} */
function stemOf(word) {
  if (!stems.has(word)) stems.set(word, lunr.stemmer(new lunr.Token(word)).toString());
  return stems.get(word) ?? word;
}

const LONGEST_SYNONYM = 5;
/** @type {Map<string, string[]> | undefined} Our terms, by the stems of other words for them. */
let ourTerms;

/** Stems, with our word in place of any other for the same thing. @param {string[]} words */
function termsOf(words) {
  const stemsOf = (/** @type {string} */ text) => wordsOf(text).map(stemOf);
  ourTerms ??= new Map(synonyms.map(([other, ours]) => [stemsOf(other).join(), stemsOf(ours)]));
  const all = words.map(stemOf);
  const terms = [];
  for (let start = 0, size = 0; start < words.length; start += size || 1) {
    size = Math.min(LONGEST_SYNONYM, words.length - start);
    const ours = () => ourTerms?.get(all.slice(start, start + size).join());
    while (size && !ours()) size--;
    if (size) terms.push(...(ours() ?? []));
    else if (!FILLER.has(words[start])) terms.push(all[start]);
  }
  return terms;
}

/** Neighbours, in either order, so that "big gin" counts for more than its words apart.
 * @param {string[]} terms */
function pairsOf(terms) {
  return terms.slice(1).map((term, place) => [terms[place], term].sort().join("+"));
}

/** The words that the site knows, to mend slips with. */
class Spelling {
  /** @type {Map<string, number>} How often each is used. */
  #uses = new Map();
  #stems;
  #set;

  /** @param {string[]} words */
  constructor(words) {
    for (const word of [...words, ...FILLER, ...synonyms.flat().flatMap(wordsOf)]) {
      this.#uses.set(word, (this.#uses.get(word) ?? 0) + 1);
    }
    this.#stems = new Set([...this.#uses.keys()].map(stemOf));
    this.#set = lunr.TokenSet.fromArray([...this.#uses.keys()].sort());
  }

  /** @param {string} word */
  knows(word) {
    return this.#stems.has(stemOf(word));
  }

  /** The word or words that were probably meant.
   * @param {string} word @param {boolean} unfinished Whether it may still be being typed. */
  mend(word, unfinished) {
    if (this.knows(word) || /\d/.test(word)) return [word];
    const begun = unfinished ? [...this.#uses.keys()].filter((it) => it.startsWith(word)) : [];
    const meant =
      this.#commonest(begun) ??
      this.#near(word, 1) ??
      this.#parted(word) ??
      (word.length > 5 ? (this.#near(word, 2) ?? this.#near(stemOf(word), 2)) : undefined);
    return (meant ?? word).split(" ");
  }

  /** @param {string} word @param {number} edits */
  #near(word, edits) {
    if (word.length < 3 || word.length > 24) return undefined;
    /** @type {string[]} */
    // newer: only a namesake of the search library's method
    const near = this.#set.intersect(lunr.TokenSet.fromFuzzyString(word, edits)).toArray();
    const letters = (/** @type {string} */ text) => [...text].sort().join("");
    // Swapped letters are the likeliest slip, and a wrong first letter is the least likely.
    return (
      this.#commonest(near.filter((other) => letters(other) === letters(word))) ??
      this.#commonest(near.filter((other) => other[0] === word[0])) ??
      (word.length > 3 && edits === 1 ? this.#commonest(near) : undefined)
    );
  }

  /** For a missed space. @param {string} word */
  #parted(word) {
    for (let cut = 3; cut <= word.length - 3; cut++) {
      const parts = [word.slice(0, cut), word.slice(cut)];
      if (parts.every((part) => this.#uses.has(part))) return parts.join(" ");
    }
    return undefined;
  }

  /** @param {string[]} words @returns {string | undefined} */
  #commonest(words) {
    return words.sort((a, b) => (this.#uses.get(b) ?? 0) - (this.#uses.get(a) ?? 0))[0];
  }
}
