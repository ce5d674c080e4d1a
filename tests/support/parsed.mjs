// Prints what stylesheets and scripts mean, without their comments, layout and drawings.
// Usage: node parsed.mjs FILE...
import { readFileSync } from "node:fs";
import { parse as parseScript } from "acorn";
import { generate, parse as parseStyles } from "css-tree";

const withoutPlaces = (key, value) => (key === "start" || key === "end" ? undefined : value);

function meaning(path) {
  const text = readFileSync(path, "utf8");
  if (path.endsWith(".css")) {
    const sheet = parseStyles(text.replace(/url\("[^"]*"\)/g, "url()"), {
      parseCustomProperty: true,
    });
    return generate(sheet).replaceAll("}", "}\n");
  }
  const script = parseScript(text, { ecmaVersion: "latest", sourceType: "module" });
  return JSON.stringify(script, withoutPlaces, 1);
}

console.log(process.argv.slice(2).map(meaning).join("\n"));
