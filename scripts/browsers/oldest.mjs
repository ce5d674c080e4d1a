// Refuses JavaScript and CSS that the oldest browsers in package.json lack, by MDN's data.
// Usage: node oldest.mjs FILE_OR_FOLDER...
// What works without a feature may use it: put "newer:" and the reason in a comment on that line or
// the one above. In CSS, an @supports block or a -webkit- twin of the property will do as well.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse as parseScript, tokTypes } from "acorn";
import { parse as parseStyles, walk } from "css-tree";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("../../package.json");
const ECMASCRIPT = 2023;
// A page loses only polish without these.
const OPTIONAL =
  /^(text-wrap|font-variant-emoji|(forced|print)-color-adjust|break-\w+|-webkit-.*)$/;

/** The first of our browsers that lacks a feature, if any does. */
function lacking(feature) {
  const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
  const lacks = ([browser, oldest]) =>
    ![feature.__compat.support[browser]]
      .flat()
      .some(
        (way) =>
          !(way.prefix || way.alternative_name || way.flags) &&
          number(way.version_added) <= oldest &&
          !(number(way.version_removed) <= oldest),
      );
  return feature?.__compat && Object.entries(oldestBrowsers).find(lacks)?.join(" ");
}

/** Without types, a name is at fault only if everything that bears it is. */
const allLacking = (features) => features.every(lacking) && lacking(features[0]);
const own = (group, name) => (group && Object.hasOwn(group, name) ? group[name] : undefined);
const named = (groups, name) => groups.flatMap((group) => own(group, name) ?? []);
const descendants = (group) =>
  Object.entries(group).flatMap(([key, each]) =>
    key === "__compat" ? [] : [each, ...descendants(each)],
  );

const globals = { ...api, ...javascript.builtins };
const owners = Object.values(globals).filter((owner) => !lacking(owner));
const types = [css.types, ...descendants(css.types)];

function* scriptFaults(source) {
  const tokens = [];
  const options = { ecmaVersion: ECMASCRIPT, sourceType: "module", locations: true };
  parseScript(source, { ...options, onToken: tokens });
  for (const [place, { type, value, loc }] of tokens.entries()) {
    if (type !== tokTypes.name) continue;
    const isMember = [tokTypes.dot, tokTypes.questionDot].includes(tokens[place - 1]?.type);
    const isCalled = tokens[place + 1]?.type === tokTypes.parenL;
    const owner = own(globals, tokens[place - 2]?.value ?? "");
    let found = named(isCalled ? [globals, api.Window] : [globals], value);
    if (isMember && owner) found = [...named([owner], value), ...named([owner], `${value}_static`)];
    // A single plain word is far more likely to be a property of ours.
    else if (isMember) found = isCalled || /[A-Z]/.test(value) ? named(owners, value) : [];
    yield [loc.start.line, value, allLacking(found)];
  }
}

function styleFaults(source) {
  const faults = [];
  const onParseError = (error) => faults.push([error.line, error.message, "every browser"]);
  walk(parseStyles(source, { positions: true, onParseError }), function (node) {
    const check = (name, ...found) =>
      faults.push([node.loc.start.line, name, allLacking(found.filter(Boolean))]);
    const property = own(css.properties, this.declaration?.property);
    switch (node.type) {
      case "Atrule":
        if (node.name === "supports") return walk.skip;
        if (this.rule) check("nesting", css.selectors.nesting);
        return check(`@${node.name}`, css["at-rules"][node.name]);
      case "Rule":
        return this.rule && check("nesting", css.selectors.nesting);
      case "Feature":
        return check(node.name, css["at-rules"].media[node.name]);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return node.name.startsWith("-") || check(`:${node.name}`, css.selectors[node.name]);
      case "Declaration": {
        const twin = `-webkit-${node.property}`;
        const hasTwin = this.block?.children.some((other) => other.property === twin);
        if (hasTwin || OPTIONAL.test(node.property)) return walk.skip;
        return check(node.property, css.properties[node.property]);
      }
      case "Identifier":
        return lacking(property) || check(node.name, own(property, node.name));
      case "Function":
        return check(`${node.name}()`, ...named(types, node.name));
      case "Dimension":
        return check(node.unit, css.types.length[node.unit]);
    }
  });
  return faults;
}

function problemsIn(path) {
  const source = readFileSync(path, "utf8");
  const lines = ["", ...source.split("\n")];
  try {
    return [...(path.endsWith(".css") ? styleFaults : scriptFaults)(source)]
      .filter(([line, , browser]) => browser && !/newer:/.test(lines[line - 1] + lines[line]))
      .map(([line, name, browser]) => `${path}:${line}: ${name} is missing from ${browser}`);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`${path}: not ECMAScript ${ECMASCRIPT}: ${error.message}`];
  }
}

const filesAt = (path) =>
  statSync(path).isFile()
    ? [path]
    : readdirSync(path, { recursive: true }).map((name) => join(path, name));
const files = process.argv.slice(2).flatMap(filesAt);
const problems = files.filter((path) => /\.(js|css)$/.test(path)).flatMap(problemsIn);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
