/** Pointing at one of this many best keywords lights up its places in the text. With no script, each needs a rule. */
const LINKED_KEYWORDS = 50;

const linked = Array.from(
  { length: LINKED_KEYWORDS },
  (_, rank) => `article:has(li.k${rank}:is(:hover, :focus)) mark.k${rank}`,
).join(',\n');

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f3f4f6; --card: #fff; --ink: #1c2128; --faint: #59636e; --line: #dde1e6;
  --keyword: #ffe59a; --lit: #ffb020; --summary: #e0eeff; --bar: #e59a0c; --error: #b42318;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101317; --card: #1a1f26; --ink: #e6e9ed; --faint: #9ba5b0; --line: #323a45;
    --keyword: #5f4a10; --lit: #9a6400; --summary: #1c3554; --error: #ff9b8f;
  }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
main { max-width: 68rem; margin: 0 auto; padding: 0 1rem; overflow-wrap: anywhere; }
article {
  display: grid; grid-template-columns: minmax(0, 1fr) 19rem; gap: 1.5rem 2.5rem;
  margin: 1.5rem 0; padding: 1.25rem 2rem 2rem;
  background: var(--card); border: 1px solid var(--line); border-radius: 10px;
}
header {
  grid-column: 1 / -1; display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.5rem 2rem;
  padding-bottom: 0.9rem; border-bottom: 1px solid var(--line); color: var(--faint); font-size: 0.85rem;
}
p { margin: 0; }
h1 { margin: 0 0 1rem; font: 700 1.6rem/1.3 Georgia, serif; }
h2 { margin: 0 0 0.5rem; color: var(--faint); font-size: 0.8rem; letter-spacing: 0.06em; text-transform: uppercase; }
.text { font: 1.06rem/1.7 Georgia, serif; white-space: pre-wrap; }
mark { background: var(--keyword); color: inherit; border-radius: 3px; }
.summary { background: var(--summary); padding: 0.2em 0; }
.legend > * { padding: 0.15em 0.6em; border-radius: 3px; color: var(--ink); }
.error { grid-column: 1 / -1; color: var(--error); }
aside { position: sticky; top: 1rem; align-self: start; max-height: calc(100vh - 2rem); overflow-y: auto; }
ol { margin: 0; padding: 0; list-style: none; counter-reset: rank; }
li {
  display: grid; grid-template-columns: minmax(1.5rem, auto) 1fr auto; gap: 0.2rem 0.5rem;
  padding: 0.35rem 0.4rem; border-radius: 5px; outline-offset: -2px;
}
li:is(:hover, :focus) { background: var(--page); }
li::before { counter-increment: rank; content: counter(rank); }
li::before, .score { color: var(--faint); font-variant-numeric: tabular-nums; }
.bar { grid-column: 2 / -1; height: 5px; background: var(--bar); border-radius: 3px; }
${linked} { background: var(--lit); }
@media (max-width: 46rem), print {
  article { grid-template-columns: minmax(0, 1fr); padding: 1rem; }
  aside { position: static; max-height: none; }
}
`;
